# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced by each, from the project's root.
#
# Each group of tools has two functions. `check_NAME` takes seconds, and reports what is missing and
# cannot be installed. `use_NAME` installs the rest, and puts it on PATH.
#
# All of this must run under macOS's bash 3.2 and BSD tools.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/tic-tac-toe-tools
TARGET=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf '\n== %s\n' "$*" >&2; }
die() { printf '%s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# What the checks have found that the user must install, with how to get it. One line each.
missing=""
report_missing() { missing+="- $*"$'\n'; }

# require CHECK [ARGUMENT...]: stops if the check reports anything, or installs the packages it planned.
require() {
  missing=""
  "$@"
  [ -z "$missing" ] || die "Install these, then run this again:"$'\n'"${missing%$'\n'}"
  install_planned_packages
}

# can_use_conda FOLDER: whether `conda_install` has filled the folder, or could.
can_use_conda() { [ -e "$TOOLS/$1/.complete" ] || has micromamba; }

# conda_install FOLDER PACKAGE...: puts the packages' programs on PATH.
conda_install() {
  local folder=$TOOLS/$1
  shift
  if [ ! -e "$folder/.complete" ]; then
    rm -rf "$folder"
    run_micromamba create "$folder" "$@" || return
    touch "$folder/.complete"
  fi
  PATH=$folder/bin:$PATH
}

# run_micromamba COMMAND FOLDER PACKAGE...
run_micromamba() {
  say "Installing ${*:3} from conda-forge into $2"
  micromamba "$1" --yes --quiet --prefix "$2" --override-channels --channel conda-forge "${@:3}"
}

# cargo_install CRATE VERSION PROGRAM [FLAG...]: puts the program on PATH.
cargo_install() {
  local crate=$1 version=$2 program=$3 folder=$TOOLS/$3-$2
  shift 3
  if [ ! -x "$folder/bin/$program" ]; then
    say "Building $crate $version into $folder (some minutes, this once)"
    # Optimising a tool would take longer than it ever saves.
    cargo install "$crate" --version "$version" --bin "$program" --root "$folder" \
      --debug --config profile.dev.debug=false "$@"
  fi
  PATH=$folder/bin:$PATH
}

source scripts/lib/packages.sh
source scripts/lib/rust.sh
source scripts/lib/browsers.sh
source scripts/lib/desktop.sh
source scripts/lib/linters.sh
