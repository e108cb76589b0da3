# Sourced by the scripts that build for other systems. Everything that it installs goes into one folder, or comes from apt.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/cubewright"
# conda-forge has the targets for this one.
conda_rust_version=1.94.0
conda_rust="$cache/rust-$conda_rust_version"

# Installs Debian's packages unless the program, which is named first, is on the path.
need() {
  command -v "$1" > /dev/null && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  { "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes "${@:2}"; } >&2
}

# Puts a Rust that can build for the target first on the path: conda-forge's where there is micromamba, or else rustup's.
use_rust_for() {
  local package=rust-std-$1
  [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
  command -v micromamba > /dev/null || { rustup target add "$1"; return; }
  if [ "$1" = x86_64-pc-windows-gnu ]; then
    # conda-forge has no standard library for this one, so that is built from its source.
    package=rust-src
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort,panic_unwind
  fi
  local verb=create
  [ ! -x "$conda_rust/bin/cargo" ] || verb=install
  compgen -G "$conda_rust/conda-meta/$package-$conda_rust_version-*" > /dev/null ||
    micromamba $verb --quiet --yes --prefix "$conda_rust" --channel conda-forge {rust,"$package"}=$conda_rust_version >&2
  export RUSTC="$conda_rust/bin/rustc" PATH="$conda_rust/bin:$PATH"
}

# Sets up Wine, with a Python and a GCC for Windows on its path.
use_wine() {
  need wine wine wine64
  need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64
  local windows="$cache/windows"
  [ -f "$windows/python.exe" ] ||
    micromamba create --quiet --yes --prefix "$windows" --platform win-64 --channel conda-forge python=3.11 m2w64-gcc >&2
  export WINEPREFIX="$cache/wine" WINEDEBUG=-all WINEPATH="Z:$windows;Z:$windows/Library/bin;Z:$windows/Library/mingw-w64/bin"
  local random="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
  [ -d "$WINEPREFIX" ] || wineboot --init
  [ -f "$random" ] || x86_64-w64-mingw32-gcc -shared -o "$random" "$(dirname "${BASH_SOURCE[0]}")/wine-random.c" -ladvapi32
}

# Sets up `qemu-aarch64`, which runs a program for Linux on Arm.
use_qemu() {
  need qemu-aarch64 qemu-user
  need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  # The oldest kind of processor, which is also the quickest to imitate.
  export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu QEMU_CPU=cortex-a72
}
