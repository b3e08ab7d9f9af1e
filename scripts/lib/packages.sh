# shellcheck shell=bash
# The system's packages, by Debian's names. Installing them takes apt-get, and root or sudo.

# What the checks have found missing that apt-get can install.
planned_packages=""
# Empty until apt-get is first needed, so that a machine with everything is never asked for sudo.
apt_status=""

# check_programs PROGRAM[:PACKAGE]...: the package is named where its name is not the program's.
check_programs() {
  local entry absent=()
  for entry in "$@"; do
    has "${entry%:*}" || absent+=("${entry#*:}")
  done
  [ ${#absent[@]} = 0 ] || plan_or_report_packages "${absent[@]}"
}

# check_packages PACKAGE...: for libraries, which only dpkg can be asked about.
check_packages() {
  if ! has dpkg-query; then
    say "Assuming that this system has what Debian calls $*"
    return
  fi
  local package absent=()
  for package in "$@"; do
    is_package_installed "$package" || absent+=("$package")
  done
  [ ${#absent[@]} = 0 ] || plan_or_report_packages "${absent[@]}"
}

# need_packages PACKAGE...: installs those that are missing, or stops.
need_packages() { require check_packages "$@"; }

is_package_installed() {
  [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

plan_or_report_packages() {
  if plan_packages "$@"; then
    return
  elif [ "$apt_status" = ready ]; then
    report_missing "Debian's $*, or this system's equivalents: apt-get does not have them all."
  elif has apt-get; then
    report_missing "System packages. As root: apt-get install $*"
  elif [ "$(uname)" = Darwin ]; then
    report_missing "From Homebrew (https://brew.sh): $*"
  else
    report_missing "From this system's package manager, what Debian calls $*"
  fi
}

# plan_packages PACKAGE...: fails unless apt-get can install them all.
plan_packages() {
  is_apt_ready || return
  [ "$(LC_ALL=C apt-cache policy "$@" | grep -c 'Candidate: [0-9]')" = $# ] || return
  planned_packages+=" $*"
}

is_apt_ready() {
  if [ -z "$apt_status" ]; then
    apt_status=unusable
    if has apt-get && as_root apt-get update -qq; then apt_status=ready; fi
  fi
  [ "$apt_status" = ready ]
}

install_planned_packages() {
  [ -n "$planned_packages" ] || return 0
  # shellcheck disable=SC2046,SC2086 # The list is split into words.
  set -- $(printf '%s\n' $planned_packages | sort -u)
  say "Installing with apt-get: $*"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
  planned_packages=""
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  else
    has sudo && sudo --prompt "Password for %p, to install system packages: " "$@"
  fi
}
