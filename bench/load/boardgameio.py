"""A match of boardgame.io: its lobby's routes, then socket.io on WebSocket, as its own client speaks it."""

import asyncio
from typing import Any

from msgspec.json import decode, encode

from bench.load.script import DEVICES, HOURGLASS_S, Step
from bench.load.table import Device, Table, ask, expect

CONNECT = b"40/chrono-mots,"
EVENT = b"42/chrono-mots,"
PING, PONG = b"2", b"3"


def _patch(state: Any, operations: list[dict[str, Any]]) -> None:
    """JSON Patch, as far as `deltaState` uses it."""
    for operation in operations:
        *parents, last = operation["path"].split("/")[1:]
        holder = state
        for key in parents:
            holder = holder[int(key) if isinstance(holder, list) else key]
        at = last if isinstance(holder, dict) else len(holder) if last == "-" else int(last)
        if operation["op"] == "remove":
            del holder[at]
        elif operation["op"] == "add" and isinstance(holder, list):
            holder.insert(at, operation["value"])
        else:
            holder[at] = operation.get("value")


class BoardgameTable(Table):
    UPDATE = (EVENT + b'["update"', EVENT + b'["patch"')

    async def open(self) -> None:
        self._match, self._secrets = await asyncio.to_thread(self._book)
        self._states: list[dict[str, Any]] = []
        for player in range(DEVICES):
            device = await self.connect("/socket.io/?EIO=4&transport=websocket")
            await device.receive(b"0{")
            device.send(CONNECT)
            await device.receive(CONNECT)
            device.send(EVENT + encode(["sync", self._match, str(player), self._secrets[player], DEVICES]))
            synced = await device.receive(EVENT + b'["sync"')
            self._states.append(decode(synced.removeprefix(EVENT))[2]["state"])
            self.devices.append(device)
            for told in self.devices:
                await told.receive(EVENT + b'["matchData"')
        self._follow()

    def _book(self) -> tuple[str, list[str]]:
        setup = {"numPlayers": DEVICES, "setupData": {"seconds": HOURGLASS_S}}
        match = ask(self.port, "/games/chrono-mots/create", setup)["matchID"]
        players = [{"playerID": str(at), "playerName": f"Player {at + 1}"} for at in range(DEVICES)]
        seats = [ask(self.port, f"/games/chrono-mots/{match}/join", player) for player in players]
        return match, [seat["playerCredentials"] for seat in seats]

    def _follow(self) -> None:
        view = self._states[0]["G"]
        self.team, self.letters = list(view["team"]), view["table"]

    def hear(self, device: Device, message: bytes) -> None:
        if message == PING:
            self.after_a_round_trip(lambda: device.send(PONG))
        else:
            super().hear(device, message)

    def message(self, step: Step, mover: int) -> bytes:
        target = step.target
        args = [] if target is None else [target if step.move == "choose" else self.letters[target]]
        payload = {
            "type": step.move,
            "args": args,
            "playerID": str(mover),
            "credentials": self._secrets[mover],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        return EVENT + encode(["update", action, self.played, self._match, str(mover)])

    async def check(self, step: Step, mover: int, updates: list[bytes]) -> None:
        for device, update in enumerate(updates):
            event = decode(update.removeprefix(EVENT))
            if event[0] == "patch":
                _patch(self._states[device], event[4])
            else:
                self._states[device] = event[2]
            state = self._states[device]
            expect(state["_stateID"] == self.played + 1, "a state was skipped or repeated")
            phase = "over" if state["ctx"].get("gameover") else state["ctx"]["phase"]
            self.check_view(step, device, phase, state["G"])
        self._follow()
