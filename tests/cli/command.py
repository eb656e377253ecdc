"""Run `topchrono` as a user does, in the plainest locale there is."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "topchrono"]
# Without the last two, Python would switch to UTF-8 by itself.
PLAIN = {
    "TOPCHRONO_LANG": "",
    "PYTHONUNBUFFERED": "",
    "LC_ALL": "C",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
}


def start(*arguments, env=None, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], env=os.environ | PLAIN | (env or {}), **pipes | streams)


def run(*arguments, data=b"", **options):
    """The exit status, and the lines of standard output and of standard error."""
    with start(*arguments, **options) as process:
        out, errors = process.communicate(data, timeout=120)
    return process.returncode, (out or b"").decode().splitlines(), errors.decode().splitlines()
