# Sourced from web/. Sets `wasm_cargo` to a command that can build for WebAssembly, installing one if need be.

has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; }

conda_rust="${XDG_CACHE_HOME:-$HOME/.cache}/cubewright/rust-1.96.0"
if has_wasm_target; then
  wasm_cargo=(cargo)
elif [ -x "$conda_rust/bin/cargo" ] || command -v micromamba >/dev/null; then
  [ -x "$conda_rust/bin/cargo" ] ||
    micromamba create --quiet --yes --prefix "$conda_rust" --channel conda-forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  wasm_cargo=(env "RUSTC=$conda_rust/bin/rustc" "$conda_rust/bin/cargo")
else
  rustup target add wasm32-unknown-unknown
  wasm_cargo=(cargo)
fi
