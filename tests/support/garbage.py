"""`topchrono serve` that, when it stops, logs what only the cycle collector could have freed."""

import gc
import json
import os
import sys
from collections import Counter
from pathlib import Path
from types import FunctionType

from tests.support.server import Server

_MARK = "garbage: "


class GarbageServer(Server):
    def __init__(self, data):
        root = Path(__file__).parents[2]
        env = {"PYTHONPATH": os.pathsep.join([str(root / "src"), str(root)])}
        super().__init__(data, command=(sys.executable, "-m", __name__), env=env)

    def garbage(self):
        """Stops it. How many objects of each type, and how many bytes of text they held."""
        self.stop()
        return json.loads(self.log.partition(_MARK)[2].splitlines()[0])


def _serve():
    from topchrono.cli.main import main
    from topchrono.server.collector import Collector

    start = Collector.start

    def keep_garbage(self):
        start(self)
        gc.set_debug(gc.DEBUG_SAVEALL)

    def report(self):
        gc.collect()
        named = [one if isinstance(one, FunctionType) else type(one) for one in gc.garbage]
        types = Counter(f"{one.__module__}.{one.__qualname__}" for one in named)
        held = gc.get_referents(*gc.garbage)
        size = sum({id(one): len(one) for one in held if isinstance(one, bytes | bytearray | str)}.values())
        print(_MARK + json.dumps({"types": types, "bytes": size}), file=sys.stderr, flush=True)

    Collector.start, Collector.stop = keep_garbage, report
    main()


if __name__ == "__main__":
    _serve()
