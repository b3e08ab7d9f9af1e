"""The page in a fresh Firefox, served on loopback."""

import json
import tempfile
import threading
import unittest
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from desktop import Window

PREFERENCES = {
    # The virtual display draws in software, which Firefox would refuse.
    "webgl.force-enabled": True,
    # Nothing but the page: no welcome, no questions, and no calls to other hosts.
    "browser.aboutwelcome.enabled": False,
    "browser.newtab.preload": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "termsofuse.bypassNotification": True,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def open_page(test: unittest.TestCase, site: Path) -> Window:
    """Shows the site until the test ends."""
    handler = partial(QuietHandler, directory=site)
    server = test.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), handler))
    threading.Thread(target=server.serve_forever).start()
    test.addCleanup(server.shutdown)

    profile = Path(test.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    (profile / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(to)});\n' for name, to in PREFERENCES.items())
    )
    address = f"http://127.0.0.1:{server.server_port}/"
    window = Window("firefox", "--no-remote", "--profile", profile, "--kiosk", address)
    test.addCleanup(window.kill)
    return window
