"""One connection's side of the protocol, whatever carries it. docs/protocol.md describes it."""

from typing import Protocol

from topchrono.games.protocol import Illegal
from topchrono.rooms import codes
from topchrono.runtime import jobs, messages
from topchrono.runtime.audience import Listener
from topchrono.runtime.runtime import Runtime

HELLO_MS = 10_000
# The silence after which a device is pinged, and how long it then has to answer.
PATIENCE_MS = (10_000, 6000)
CLOSE_PATIENCE_MS = (1000, 3000)
EARLY_MS = 2000  # a ping that is nearly due goes with a packet that is leaving anyway


class Transport(Protocol):
    def send(self, *messages: bytes) -> None: ...
    def ping(self, *messages: bytes) -> None:
        """Asks for a sign of life, in one packet with the messages."""

    def close(self) -> None: ...


class Access:
    """What one connection may do. This one allows everything; a server's counts by address."""

    __slots__ = ()

    def limit(self, code: str) -> int | None:
        """The rate that a refusal stands for, if it is one of this connection's."""
        return None

    def allows_message(self, now: int) -> bool:
        return True

    def may_try_a_code(self, now: int) -> bool:
        return True

    def forgives_wrong_code(self, now: int) -> bool:
        return True


class Session:
    __slots__ = (
        "_access",
        "_clock",
        "_greeted",
        "_heard",
        "_listener",
        "_live",
        "_opened",
        "_pinged",
        "_runtime",
        "_transport",
        "_wants_keep_alive",
        "open",
    )

    def __init__(self, runtime: Runtime, transport: Transport, access: Access) -> None:
        self._runtime, self._clock = runtime, runtime.env.clock
        self._transport = transport
        self._access = access
        self._opened = self._heard = self._clock.now()
        self._pinged: int | None = None
        self.open, self._greeted, self._wants_keep_alive = True, False, False
        self._live: jobs.Inbox | None = None
        self._listener: Listener | None = None
        runtime.ungreeted.add(self)

    # From the transport

    def heard(self) -> int:
        self._heard, self._pinged = self._clock.now(), None
        return self._heard

    def receive(self, data: bytes) -> None:
        if not self.open:
            return
        now, move_id = self.heard(), None
        try:
            allowed = self._access.allows_message(now)
            message = messages.decode(data, messages.INCOMING)
            move_id = message.id if isinstance(message, messages.Move) else None
            if not allowed:
                raise Illegal("too-fast", limit=self._access.limit("too-fast"))
            self._dispatch(message, now)
        except Illegal as error:
            self.send(messages.refusal(move_id, error))

    def _dispatch(self, message: messages.Hello | messages.Move | messages.Ping, now: int) -> None:
        if isinstance(message, messages.Move):
            if self._live is None or self._listener is None:
                raise Illegal("hello-first")
            self._live.add(jobs.Move(self._listener, message))
        elif isinstance(message, messages.Ping):
            self.send(messages.encode(messages.Pong(type="pong", t=message.t, now=now)))
        elif self._greeted:
            raise Illegal("bad-message")
        else:
            self._greeted, self._wants_keep_alive = True, message.keep_alive
            self._hello(message, now)

    def closed(self) -> None:
        self.open = False
        self._runtime.ungreeted.discard(self)
        live, listener, self._live, self._listener = self._live, self._listener, None, None
        if live and listener:
            live.add(jobs.Leave(listener))  # after the moves that it has sent

    # From the room

    def send(self, *messages: bytes) -> None:
        if self.open:
            self._transport.send(*messages)

    def end(self, code: str) -> None:
        if self.open:
            self.send(messages.bye(Illegal(code, limit=self._access.limit(code))))
            self._transport.close()
            self.closed()

    def keep_alive(self, now: int) -> None:
        if not (self._wants_keep_alive and self.open):
            return
        if self._pinged is None and now - self._heard >= PATIENCE_MS[0] - EARLY_MS:
            self._ping(now)
        else:
            self._transport.send(messages.alive(now))

    def _ping(self, now: int) -> None:
        self._pinged = now
        # A page does not see a WebSocket ping.
        self._transport.ping(*[messages.alive(now)] if self._wants_keep_alive else ())

    def check_alive(self, now: int, closely: bool) -> int:
        silence, patience = CLOSE_PATIENCE_MS if closely else PATIENCE_MS
        if self._listener is None:
            if now - self._opened > HELLO_MS:
                self.end("silent")
        elif self._pinged is None:
            if now - self._heard >= silence:
                self._ping(now)
        elif now - self._pinged >= patience:
            self.end("silent")
        return self._heard + silence if self._pinged is None else self._pinged + patience

    # Getting in

    def _hello(self, hello: messages.Hello, now: int) -> None:
        code = codes.read_code(hello.room)
        if hello.protocol != messages.PROTOCOL:
            self.end("protocol")
        # A classmate's wrong codes must not lock out those who are already playing.
        elif not hello.token and not self._access.may_try_a_code(now):
            self.end("too-many-codes")
        elif code is None:
            self.turn_away("no-room")
        else:
            self._runtime.rooms.open(code).add(jobs.Join(hello, self))

    def turn_away(self, code: str) -> None:
        guessed = code in ("no-room", "unknown-token")
        if guessed and not self._access.forgives_wrong_code(self._clock.now()):
            code = "too-many-codes"
        self.end(code)

    def welcome(self, room: jobs.Inbox, listener: Listener, code: str, token: str, last_move: int) -> None:
        if not self.open:
            room.add(jobs.Leave(listener))
            return
        self._live, self._listener = room, listener
        self._runtime.ungreeted.discard(self)
        welcome: messages.Welcome = {
            "type": "welcome",
            "protocol": messages.PROTOCOL,
            "build": self._runtime.build,
            "room": code,
            "token": token,
            "last_move": last_move,
        }
        self.send(messages.encode(welcome))
