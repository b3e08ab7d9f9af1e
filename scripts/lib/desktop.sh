# shellcheck shell=bash
# A virtual desktop for tests and benchmarks: a display with OpenGL, a window manager, a mouse,
# keyboard layouts, an accessibility bus, Weston for Wayland, and a sound server.

check_desktop_tools() {
  if [ "$(uname)" != Linux ]; then
    report_missing "Linux, for the tests that run on a virtual desktop"
    return
  fi
  check_programs xvfb-run:xvfb xauth xdotool openbox wmctrl xprop:x11-utils import:imagemagick \
    dbus-run-session:dbus setxkbmap:x11-xkb-utils weston pgrep:procps pulseaudio parec:pulseaudio-utils \
    zbarimg:zbar-tools xclip
  check_packages at-spi2-core python3-pyatspi libgl1 libegl1 libgl1-mesa-dri libxkbcommon-x11-0 \
    libxcursor1 libxi6 libwayland-egl1
}

use_desktop_tools() { require check_desktop_tools; }

# in_session COMMAND...: runs it on a display and a session bus of its own. The variables keep it
# from touching the accessibility settings of a real desktop.
in_session() {
  mkdir -p "$TOOLS/run" && chmod 700 "$TOOLS/run"
  env -u WAYLAND_DISPLAY GSETTINGS_BACKEND=memory XDG_RUNTIME_DIR="$TOOLS/run" \
    xvfb-run --auto-servernum --server-args '-screen 0 1280x1024x24 -noreset' \
    dbus-run-session -- "$@"
}

# on_desktop SCRIPT [ARGUMENT...]: the same for the system's Python, which has pyatspi.
on_desktop() {
  in_session env PYTHONPATH=tests/native PYTHONDONTWRITEBYTECODE=1 /usr/bin/python3 "$@"
}
