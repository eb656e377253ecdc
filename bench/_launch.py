"""Installs what a benchmark needs, then gives way to it. Only the benchmark writes to standard output."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RIVAL = ROOT / "bench" / "boardgameio"
sys.path.insert(0, str(ROOT / "scripts"))


def _install_rival() -> None:
    stamp = RIVAL / "node_modules" / ".topchrono-setup"
    wanted = hashlib.sha256((RIVAL / "package-lock.json").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.call(command, cwd=RIVAL, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("npm could not install boardgame.io.")
    stamp.write_text(wanted)


def launch(name: str) -> None:
    if sys.platform != "linux":
        sys.exit("The benchmarks pin processes to cores, which needs Linux.")
    import _python

    _python.require_recent()
    from _venv import BIN, PYTHON, set_up

    os.environ["PATH"] += os.pathsep + str(BIN)  # where the `node` extra puts Node and npm
    has_rival = name in ("compare", "evening")
    needs_node = has_rival and not (shutil.which("node") and shutil.which("npm"))
    set_up(["bench", "node"] if needs_node else ["bench"])
    if has_rival:
        _install_rival()
    os.chdir(ROOT)
    _python.become(str(PYTHON), "-m", f"bench.load.{name}", *sys.argv[1:])
