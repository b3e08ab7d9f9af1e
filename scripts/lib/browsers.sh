# shellcheck shell=bash
# Node.js, the npm packages in tests/browser, and the three browsers.

OLDEST_NODE=20

has_recent_node() {
  has npm && has node && [ "$(node --print 'parseInt(process.versions.node)')" -ge "$OLDEST_NODE" ]
}

check_node() {
  has_recent_node || can_use_conda node ||
    report_missing "Node.js $OLDEST_NODE or newer, with npm, from https://nodejs.org (Debian 12's is too old)"
}

# Playwright and the JavaScript linters.
use_node() {
  require check_node
  has_recent_node || conda_install node nodejs
  if ! cmp -s tests/browser/package-lock.json tests/browser/node_modules/.installed; then
    say "Installing the npm packages in tests/browser/package.json"
    npm ci --prefix tests/browser --silent --no-audit
    cp tests/browser/package-lock.json tests/browser/node_modules/.installed
  fi
  PATH=$PWD/tests/browser/node_modules/.bin:$PATH
}

# find_browser PROGRAM...: prints the path of the first that is installed and is not a snap.
# Ubuntu's browsers are snaps, which cannot see the tests' temporary folders or session bus.
find_browser() {
  local program path
  for program in "$@"; do
    path=$(command -v "$program") || continue
    if [[ $path != /snap/* ]] && ! grep -qI /snap/bin/ "$path"; then
      echo "$path"
      return
    fi
  done
  return 1
}

find_chromium() {
  if [ -n "${CHROMIUM:-}" ]; then
    echo "$CHROMIUM"
  else
    find_browser chromium chromium-browser google-chrome \
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  fi
}

check_browser_tools() {
  check_node
  find_chromium >/dev/null || plan_packages chromium ||
    report_missing "Chromium or Chrome, and not as a snap: Debian's package chromium, or https://google.com/chrome." \
      "If it is not on PATH, set CHROMIUM to its program."
}

# Playwright, and a Chromium for it to drive.
use_browser_tools() {
  require check_browser_tools
  use_node
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

check_firefox() {
  find_browser firefox >/dev/null || plan_packages firefox-esr ||
    report_missing "Firefox, as firefox on PATH and not as a snap: Debian's package firefox-esr, or" \
      "https://support.mozilla.org/kb/install-firefox-linux"
}

# Firefox, and its WebDriver server.
use_firefox() {
  require check_firefox
  if find_browser geckodriver >/dev/null; then
    return
  elif can_use_conda geckodriver; then
    conda_install geckodriver geckodriver=0.37
  else
    cargo_install geckodriver 0.37.1 geckodriver --locked
  fi
}

# Safari's engine in a bare window, and its WebDriver server.
check_webkit() { check_programs WebKitWebDriver:webkit2gtk-driver; }
