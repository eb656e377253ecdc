"""Start Chromium: $CHROMIUM, or the one on PATH, or Playwright's own."""

import os
import shutil

# A plain-HTTP origin that is not localhost, as on a home network: no secure context.
HOST = "party.test"
_LOOPBACK_ONLY = f"MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# A test's page lives for seconds, which is too short for optimised code to pay for its compiling.
# Only the very hottest of Pyodide's functions are worth it.
_SHORT_LIVED = "--js-flags=--no-opt --no-maglev --wasm-tiering-budget=500000000"


def launch(playwright, optimising=False):
    on_path = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser")))
    found = os.environ.get("CHROMIUM") or next(on_path, None)
    return playwright.chromium.launch(
        executable_path=found,
        args=[
            f"--host-resolver-rules={_LOOPBACK_ONLY}",
            "--no-proxy-server",
            "--disable-gpu",
            "--audio-buffer-size=2048",
            *([] if optimising else [_SHORT_LIVED]),
        ],
    )
