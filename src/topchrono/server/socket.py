"""The WebSocket transport, straight on the event loop.

Uvicorn hands over each upgraded connection. Going round ASGI here saves a task, a queue and their
buffers for every socket, which is most of a room's memory and a good part of a move's cost.

The `websockets` library makes the handshake. After that, a socket only gets a parser of its own at the
first frame that `frames` does not read: a close, a fragment, one cut short by the network, a bad one.
"""

import asyncio
import codecs
from typing import cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from topchrono.runtime.runtime import Runtime
from topchrono.runtime.session import Session
from topchrono.server import frames, limits
from topchrono.server.peers import Peers

PATH = "/api/socket"
VERSION = "13"
FLUSH_S = 2  # for the last messages to leave


class Socket(asyncio.Protocol):
    __slots__ = (
        "_checked",
        "_is_text",
        "_open",
        "_parser",
        "_parts",
        "_peers",
        "_quotas",
        "_runtime",
        "_session",
        "_transport",
    )

    def __init__(
        self, runtime: Runtime, peers: Peers, quotas: limits.Quotas, **uvicorn_state: object
    ) -> None:
        self._runtime, self._quotas = runtime, quotas
        self._peers = peers
        self._parser: ServerProtocol | None = ServerProtocol(max_size=limits.MESSAGE_BYTES)
        self._session: Session | None = None
        self._open = False  # messages may be sent
        self._parts, self._is_text = b"", False  # of the message being read
        self._checked = 0  # how much of it is known to be UTF-8

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=limits.UNREAD_BYTES)
        # Uvicorn's protocol and its parser hold each other until a connection ends, which it will not see.
        if hasattr(http := self._transport.get_protocol(), "parser"):
            http.parser = None

    def connection_lost(self, error: Exception | None) -> None:
        session, self._session, self._open = self._session, None, False
        self._drop_parser()
        if session:
            session.closed()

    def pause_writing(self) -> None:
        """The device has stopped reading. It gets the whole view again when it is back."""
        self._open = False
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._parser is None and self._session and frames.is_bare_pong(data):
            self._session.heard()
            return
        at = 0
        while self._parser is None and self._session and (frame := frames.read_plain(data, at)):
            kind, payload, at = frame
            if kind == frames.TEXT:
                self._session.receive(payload)
            else:
                self._session.heard()
            if at == len(data):
                return
        self._parse(data[at:])

    def _full_parser(self) -> ServerProtocol:
        self._parser = self._parser or ServerProtocol(state=State.OPEN, max_size=limits.MESSAGE_BYTES)
        return self._parser

    def _drop_parser(self) -> None:
        parser, self._parser = self._parser, None
        if parser:
            parser.parser.close()  # a generator, which would hold it in a cycle

    def _parse(self, data: bytes) -> None:
        parser = self._full_parser()
        parser.receive_data(data)
        self._open = self._open and parser.state is State.OPEN
        for event in parser.events_received():
            if isinstance(event, Frame):
                try:
                    self._frame(event)
                except UnicodeDecodeError:
                    self._refuse_text()
                    return
            elif isinstance(event, Request):
                self._handshake(parser, event)
        self._flush(parser)

    def _handshake(self, parser: ServerProtocol, request: Request) -> None:
        def header(name: str) -> str:
            return ",".join(request.headers.get_all(name))

        if not request.path.partition("?")[0].endswith(PATH):
            response = parser.reject(404, "No socket here.\n")
        elif not self._peers.allows(header("Origin") or None, header("Host")):
            response = parser.reject(403, "This origin may not open a socket.\n")
        else:
            response = parser.accept(request)
            if header("Sec-WebSocket-Version") != VERSION:
                response.headers["Sec-WebSocket-Version"] = VERSION
        parser.send_response(response)
        if response.status_code == 101:
            peer = (self._transport.get_extra_info("peername") or ("",))[0]
            self._open = True
            self._drop_parser()
            self._session = self.new_session(self._peers.address(peer, header("X-Forwarded-For")))

    def new_session(self, address: str) -> Session:
        return Session(self._runtime, self, limits.SocketQuotas(self._quotas, address))

    def _frame(self, frame: Frame) -> None:
        if self._session is None:
            return
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            if frame.opcode is not Opcode.CONT:
                self._is_text, self._checked = frame.opcode is Opcode.TEXT, 0
            self._parts += frame.data
            if self._is_text:  # a fragment may stop in the middle of a character
                self._checked += codecs.utf_8_decode(self._parts[self._checked :], "strict", frame.fin)[1]
            if frame.fin:
                message, self._parts = self._parts, b""
                self._session.receive(message)
        else:
            self._session.heard()

    def _refuse_text(self) -> None:
        self._drop_parser()  # it may have answered frames that came after the bad one
        parser = self._full_parser()
        parser.fail(CloseCode.INVALID_DATA, "invalid UTF-8")
        self._flush(parser)

    def _flush(self, parser: ServerProtocol) -> None:
        chunks = parser.data_to_send()
        if chunks and not self._transport.is_closing():
            self._transport.write(b"".join(chunks))
            if not chunks[-1]:  # the parser's way to say that the connection is over
                self._hang_up()

    def _hang_up(self) -> None:
        self._open = False
        self._transport.close()
        if self._transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(FLUSH_S, self._transport.abort)

    def send(self, *messages: bytes) -> None:
        if self._open and not self._transport.is_closing():
            self._transport.write(frames.texts(messages))

    def ping(self, *messages: bytes) -> None:
        if self._open and not self._transport.is_closing():
            self._transport.write(frames.PING + frames.texts(messages))

    def close(self) -> None:
        if self._open:
            parser = self._full_parser()
            parser.send_close(1000)
            self._flush(parser)
        if not self._transport.is_closing():
            self._hang_up()
