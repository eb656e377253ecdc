"""Put the same load on Topchrono, boardgame.io and a bare relay, one after the other."""

import argparse

from bench.load import command, servers
from bench.load.measure import measure
from bench.load.script import DEVICES
from bench.load.topchrono import PatchedTable

# The most that Topchrono may cost, as a ratio to boardgame.io.
TARGETS = {"cpu_ms_per_move": 0.5, "kb_per_room": 0.4, "bytes_per_update": 0.5, "p99_ms": 1.0}


async def compare(args: argparse.Namespace) -> command.Report:
    load = command.load_of(args)
    servers.take_the_load_core(DEVICES * load.rooms)
    ours = servers.SYNCING_TOPCHRONO if args.sync_each_move else servers.TOPCHRONO
    if args.delta_state:
        ours = ours._replace(table=PatchedTable)
    contenders = [ours, servers.boardgameio(args.delta_state), servers.FLOOR]
    report: command.Report = {
        one.name: await measure(one, load) for one in contenders if not args.only or one.name in args.only
    }
    if "topchrono" in report and "boardgame.io" in report:
        theirs = report["boardgame.io"]
        ratios = {key: report["topchrono"][key] / theirs[key] for key in TARGETS if theirs[key] > 0}
        report["ratios"] = {key: round(ratio, 3) for key, ratio in ratios.items()}
        report["targets_met"] = {key: ratio <= TARGETS[key] for key, ratio in ratios.items()}
    variants = {"delta_state": args.delta_state, "sync_each_move": args.sync_each_move}
    return report | {"load": load._asdict() | variants}


if __name__ == "__main__":
    parser = command.flags("compare", __doc__)
    parser.add_argument("--only", nargs="+", choices=["topchrono", "boardgame.io", "floor"])
    parser.add_argument("--delta-state", action="store_true", help="have both servers send patches")
    parser.add_argument("--sync-each-move", action="store_true", help="serve Topchrono with that flag")
    arguments = parser.parse_args()
    command.run(compare(arguments), arguments.json)
