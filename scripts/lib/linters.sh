# shellcheck shell=bash
# The linters for the scripts and for the GitHub workflow.

check_script_linters() {
  check_programs shellcheck
  # Debian's Python cannot make a virtual environment without a package of its own.
  [ -x "$TOOLS/ruff/bin/ruff" ] || python3 -c 'import ensurepip' 2>/dev/null || plan_or_report_packages python3-venv
}

use_script_linters() {
  require check_script_linters
  if [ ! -x "$TOOLS/ruff/bin/ruff" ]; then
    say "Installing ruff into $TOOLS/ruff"
    python3 -m venv "$TOOLS/ruff"
    "$TOOLS/ruff/bin/pip" install --quiet 'ruff==0.17.*'
  fi
  PATH=$PATH:$TOOLS/ruff/bin
}

check_actionlint() {
  has actionlint || can_use_conda actionlint ||
    report_missing "actionlint, from Homebrew or https://github.com/rhysd/actionlint/releases"
}

use_actionlint() {
  require check_actionlint
  has actionlint || conda_install actionlint actionlint=1.7
}
