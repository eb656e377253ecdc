"""Six devices in a room, whatever the server: a move goes out, and each must get one update for it."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar
from urllib.request import ProxyHandler, Request, build_opener

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from bench.load.script import DEVICES, GAME, Step

PATIENCE_S = 20
_opener = build_opener(ProxyHandler({}))


class Fault(Exception):
    """A server or the setup failed, so there is no figure to give."""


def expect(condition: object, what: str) -> None:
    if not condition:
        raise Fault(what)


def ask(port: int, path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"http://127.0.0.1:{port}{path}", data, {"Content-Type": "application/json"})
    with _opener.open(request, timeout=PATIENCE_S) as response:
        return json.load(response)


class Device(WSListener):
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.updates: list[bytes] = []
        self.inbox: asyncio.Queue[bytes] = asyncio.Queue()  # every other message

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        size = frame.payload_size
        self.table.bytes += size + (2 if size < 126 else 4 if size < 65536 else 10)
        self.table.received += 1
        if frame.msg_type == WSMsgType.TEXT:
            self.table.hear(self, frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.PING:
            self.table.after_a_round_trip(partial(self.send, frame.get_payload_as_bytes(), WSMsgType.PONG))

    def send(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        self.table.sent += 1
        self.transport.send(kind, message)

    async def receive(self, start: bytes) -> bytes:
        async with asyncio.timeout(PATIENCE_S):
            message = await self.inbox.get()
        expect(message.startswith(start), f"expected {start!r}, got {message[:200]!r}")
        return message


class Table(ABC):
    UPDATE: ClassVar[bytes | tuple[bytes, ...]]  # how an update starts

    def __init__(self, port: int) -> None:
        self.port = port
        self.devices: list[Device] = []
        self.played = 0
        self.bytes = 0
        self.sent = self.received = 0  # frames
        self.round_trip_s: Callable[[], float] | None = None  # none on loopback
        self.team = [0, 1]  # indexes of devices
        self.letters = "ABCD"
        self._missing = 0
        self._heard: asyncio.Future[float] | None = None

    @abstractmethod
    async def open(self) -> None:
        """Make the room, join it six times and deal."""

    @abstractmethod
    def message(self, step: Step, mover: int) -> bytes: ...

    @abstractmethod
    async def check(self, step: Step, mover: int, updates: list[bytes]) -> None:
        """Each device's update must show this move."""

    async def connect(self, path: str) -> Device:
        device = Device(self)
        await ws_connect(
            lambda: device,
            f"ws://127.0.0.1:{self.port}{path}",
            enable_auto_pong=False,  # so that pings count as bytes
            websocket_handshake_timeout=PATIENCE_S,
        )
        return device

    def close(self) -> None:
        for device in self.devices:
            device.transport.disconnect()

    @property
    def is_connected(self) -> bool:
        return not any(device.transport.is_disconnected for device in self.devices)

    def after_a_round_trip(self, answer: Callable[[], None]) -> None:
        if self.round_trip_s:
            asyncio.get_running_loop().call_later(self.round_trip_s(), answer)
        else:
            answer()

    def hear(self, device: Device, message: bytes) -> None:
        """Nothing is parsed before the last device has its update: a long one must not look slow."""
        if not message.startswith(self.UPDATE):
            device.inbox.put_nowait(message)
            return
        device.updates.append(message)
        if self._heard and len(device.updates) == 1:
            self._missing -= 1
            if not self._missing and not self._heard.done():
                self._heard.set_result(time.perf_counter())

    async def play(self) -> float:
        """Make the next move. Returns the seconds from sending it to the last device's update."""
        step, mover = GAME[self.played], self.team[self.played % 2]
        message = self.message(step, mover)
        self._missing, self._heard = DEVICES, asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(PATIENCE_S):
                sent = time.perf_counter()
                self.devices[mover].send(message)
                heard = await self._heard
        except TimeoutError:
            inbox = self.devices[mover].inbox
            answer = b"" if inbox.empty() else inbox.get_nowait()
            raise Fault(f"{self._missing} devices missed the update for {message!r} {answer!r}") from None
        self._heard = None
        expect(all(len(device.updates) == 1 for device in self.devices), "an update came without a move")
        await self.check(step, mover, [device.updates.pop() for device in self.devices])
        self.played += 1
        return heard - sent

    def check_view(self, step: Step, device: int, phase: str, view: dict[str, Any]) -> None:
        seen = (phase, view["score"], step.faces if phase == "over" else tuple(view["faces"]))
        if seen != (step.phase, step.score, step.faces):
            raise Fault(f"after {step}, a device saw {seen}")
        expect(("card" in view) == (phase == "playing" and device in self.team), "the card went astray")
        expect(step.move != "choose" or view.get("choice", step.target) == step.target, "the choice was lost")
