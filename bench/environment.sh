# Sourced from the repository's root. Enters a Python environment with the benchmark's packages.
if [ ! target/venv/installed -nt bench/requirements.txt ]; then
  python3 -m venv target/venv
  target/venv/bin/pip install --quiet --disable-pip-version-check --no-compile --requirement bench/requirements.txt
  touch target/venv/installed
fi
PATH="$PWD/target/venv/bin:$PATH"
