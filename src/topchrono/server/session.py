"""One socket's side of the protocol, whatever carries it. docs/protocol.md describes it."""

from typing import Protocol

from topchrono.games.protocol import Illegal
from topchrono.rooms import codes
from topchrono.server import limits, messages
from topchrono.server.audience import Listener
from topchrono.server.hub import Hub
from topchrono.server.live_room import LiveRoom

HELLO_MS = 10_000
# The silence after which a device is pinged, and how long it then has to answer.
PATIENCE_MS = (10_000, 6000)
CLOSE_PATIENCE_MS = (1000, 3000)


class Wire(Protocol):
    def send(self, *messages: bytes) -> None: ...
    def ping(self) -> None: ...
    def close(self) -> None: ...


class Session:
    __slots__ = (
        "_address",
        "_bucket",
        "_greeted",
        "_heard",
        "_hub",
        "_listener",
        "_live",
        "_opened",
        "_pinged",
        "_wire",
        "open",
    )

    def __init__(self, hub: Hub, wire: Wire, address: str) -> None:
        self._hub = hub
        self._wire = wire
        self._address = address
        self._bucket = limits.Bucket(limits.MESSAGES_PER_SECOND, 1000, limits.MESSAGE_BURST)
        self._opened = self._heard = hub.clock.now()
        self._pinged: int | None = None
        self.open, self._greeted = True, False
        self._live: LiveRoom | None = None
        self._listener: Listener | None = None
        hub.strangers.add(self)

    # From the wire

    def heard(self) -> int:
        self._heard, self._pinged = self._hub.clock.now(), None
        return self._heard

    def receive(self, data: bytes) -> None:
        if not self.open:
            return
        now, move_id = self.heard(), None
        try:
            allowed = self._bucket.take(now)
            message = messages.decode(data, messages.INCOMING)
            move_id = message.id if isinstance(message, messages.Move) else None
            if not allowed:
                raise Illegal("too-fast")
            self._dispatch(message, now)
        except Illegal as error:
            self.send(messages.refusal(move_id, error))

    def _dispatch(self, message: messages.Hello | messages.Move | messages.Ping, now: int) -> None:
        if isinstance(message, messages.Move):
            if self._live is None or self._listener is None:
                raise Illegal("hello-first")
            self._live.move(self._listener, message)
        elif isinstance(message, messages.Ping):
            self.send(messages.encode({"type": "pong", "t": message.t, "now": now}))
        elif self._greeted:
            raise Illegal("bad-message")
        else:
            self._greeted = True
            self._hello(message, now)

    def closed(self) -> None:
        self.open = False
        self._hub.strangers.discard(self)
        live, listener, self._live, self._listener = self._live, self._listener, None, None
        if live and listener:
            live.leave(listener)

    # From the room

    def send(self, *messages: bytes) -> None:
        if self.open:
            self._wire.send(*messages)

    def end(self, code: str) -> None:
        if self.open:
            self.send(messages.encode({"type": "bye", "code": code}))
            self._wire.close()
            self.closed()

    def check_alive(self, now: int, closely: bool) -> None:
        silence, patience = CLOSE_PATIENCE_MS if closely else PATIENCE_MS
        if self._listener is None:
            if now - self._opened > HELLO_MS:
                self.end("silent")
        elif self._pinged is None:
            if now - self._heard >= silence:
                self._pinged = now
                self._wire.ping()
        elif now - self._pinged >= patience:
            self.end("silent")

    # Getting in

    def _hello(self, hello: messages.Hello, now: int) -> None:
        code = codes.read_code(hello.room)
        if hello.protocol != messages.PROTOCOL:
            self.end("protocol")
        # A classmate's wrong codes must not lock out those who are already playing.
        elif not hello.token and self._hub.quotas.wrong_codes.is_empty(self._address, now):
            self.end("too-many-codes")
        elif code is None:
            self.turn_away("no-room")
        else:
            self._hub.room(code).join(hello, self)

    def turn_away(self, code: str) -> None:
        guessed = code in ("no-room", "unknown-token")
        if guessed and not self._hub.quotas.wrong_codes.take(self._address, self._hub.clock.now()):
            code = "too-many-codes"
        self.end(code)

    def welcome(self, live: LiveRoom, listener: Listener, token: str) -> None:
        if not self.open:
            live.leave(listener)
            return
        self._live, self._listener = live, listener
        self._hub.strangers.discard(self)
        welcome = {
            "type": "welcome",
            "protocol": messages.PROTOCOL,
            "build": self._hub.build,
            "room": live.code,
            "token": token,
            "last_move": live.room.last_moves.get(listener.device, 0),
        }
        self.send(messages.encode(welcome))
