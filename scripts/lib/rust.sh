# shellcheck shell=bash
# Rust, its standard libraries for other systems, and the tools that build the page.

WASM=wasm32-unknown-unknown
# For where rustup cannot add a target. conda-forge has no WASM library for anything older.
CONDA_RUST=1.96.0
TRUNK=0.21.14

check_rust() {
  local needed found
  needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml)
  if ! found=$(rustc --version 2>/dev/null); then
    report_missing "Rust, from https://rustup.rs"
  elif [ "$(echo "$found" | cut -d . -f 2)" -lt "$needed" ]; then
    report_missing "Rust 1.$needed or newer: rustup update"
  fi
  # macOS has a `cc` even without a compiler, so it has to be run.
  if cc --version >/dev/null 2>&1; then
    return
  elif [ "$(uname)" = Darwin ]; then
    report_missing "Apple's C compiler, which Rust links with: xcode-select --install"
  else
    check_programs cc:build-essential
  fi
}

check_rust_linters() {
  check_rust
  if cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1; then return; fi
  { has rustup && rustup component add clippy rustfmt; } ||
    report_missing "Clippy and rustfmt: rustup component add clippy rustfmt"
}

has_rust_target() { [ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/$1" ]; }
has_conda_target() { [ -d "$TOOLS/rust/lib/rustlib/$(conda_target "$1")" ]; }

# conda-forge has only Microsoft's kind of Windows, which does as well when nothing is linked.
conda_target() { echo "${1/windows-gnu/windows-msvc}"; }

add_rust_target() {
  has rustup && say "Adding the $1 target with rustup" && rustup target add "$1"
}

# check_rust_target TARGET: the only way to learn whether rustup can add it is to try.
check_rust_target() {
  has_rust_target "$1" || has_conda_target "$1" || add_rust_target "$1" || has micromamba ||
    report_missing "Rust's standard library for $1: rustup target add $1"
}

# use_rust_target TARGET: follows its check. Has cargo build for the target, which may take another
# compiler, so call it in a subshell if native builds follow.
use_rust_target() {
  export CARGO_BUILD_TARGET=$1
  if has_rust_target "$1"; then return; fi
  CARGO_BUILD_TARGET=$(conda_target "$1")
  local library=rust-std-$CARGO_BUILD_TARGET=$CONDA_RUST
  conda_install rust "rust=$CONDA_RUST" "$library"
  has_conda_target "$1" || run_micromamba install "$TOOLS/rust" "$library"
  # Two compilers would keep overwriting each other's work in one folder.
  export CARGO_TARGET_DIR=$TARGET/web
}

check_web_tools() {
  check_rust
  check_rust_target "$WASM"
}

# Trunk, its helpers, and a Rust that builds WASM. Call it in a subshell if native builds follow.
use_web_tools() {
  require check_web_tools
  # TLS is for the test runner that comes in the same crate.
  cargo_install wasm-bindgen-cli "$(locked_version wasm-bindgen)" wasm-bindgen --no-default-features
  use_trunk
  use_esbuild
  use_rust_target "$WASM"
  # Trunk names the target itself, and its hook is built for this machine.
  unset CARGO_BUILD_TARGET
  export CARGO_TARGET_DIR=$TARGET/web TRUNK_SKIP_VERSION_CHECK=true
  # Trunk exits at any value of NO_COLOR but true and false.
  if [ -n "${NO_COLOR:-}" ]; then export TRUNK_COLOR=never CARGO_TERM_COLOR=never; fi
  unset NO_COLOR
}

# Unless PATH has the wasm-opt that Trunk.toml names, Trunk downloads it.
use_trunk() {
  local binaryen
  binaryen=$(sed -n 's/^wasm_opt = "version_\(.*\)"$/\1/p' Trunk.toml)
  if can_use_conda trunk && conda_install trunk "trunk=${TRUNK%.*}" "binaryen=$binaryen"; then return; fi
  # Another program is called `trunk` too.
  if has trunk && [[ $(env -u NO_COLOR trunk --version) == "trunk ${TRUNK%.*}."* ]]; then return; fi
  # Without this, the libdeflate in Trunk's lock file asks for a feature that GCC 16 has dropped.
  CFLAGS="${CFLAGS:-} -D__EVEX512__" cargo_install trunk "$TRUNK" trunk --locked
}

# The page works without it, so a machine with only Rust goes on.
use_esbuild() {
  if has esbuild; then
    return
  elif can_use_conda esbuild; then
    conda_install esbuild esbuild=0.28
  elif has_recent_node; then
    use_node
  fi
}

locked_version() {
  grep -A1 "^name = \"$1\"\$" Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p'
}
