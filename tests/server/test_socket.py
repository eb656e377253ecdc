"""The socket's own reading and writing of frames agrees with the `websockets` library's."""

import random
from pathlib import Path

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from topchrono.server import frames
from topchrono.server.config import Config
from topchrono.server.limits import MESSAGE_BYTES
from topchrono.server.peers import Peers
from topchrono.server.socket import Socket


class Ends:
    """The transport below a socket, the session above it, and the library as its client."""

    def __init__(self, version=13):
        self.received, self.signs, self.closing = [], 0, False
        self.client = ClientProtocol(parse_uri("ws://127.0.0.1/api/socket"))
        self.socket = type("Plugged", (Socket,), {"new_session": lambda *_: self})(
            None, Peers(Config(Path())), None
        )
        self.socket.connection_made(self)
        self.client.send_request(self.client.connect())
        request = b"".join(self.client.data_to_send())
        self.socket.data_received(request.replace(b"Version: 13", b"Version: %d" % version))
        self.response = self.client.events_received()[0]
        assert (self.response.status_code == 101) == (version == 13)

    def write(self, data):
        self.client.receive_data(data)

    def close(self):
        self.closing = True

    def is_closing(self):
        return self.closing

    def set_write_buffer_limits(self, high):
        pass

    def get_write_buffer_size(self):
        return 0

    def get_protocol(self):
        return None

    def get_extra_info(self, name):
        return None

    def receive(self, message):
        self.received.append(message)

    def heard(self):
        self.signs += 1


def sent(opcode, data=b"", **bits):
    return Frame(opcode, data, **bits).serialize(mask=True)


def some_text(rng, size):
    text = "".join(rng.choices("a{\0é€🦊", k=size)).encode()[:size]
    return text.decode(errors="ignore").encode().ljust(size)


@pytest.mark.parametrize("size", [0, 1, 125, 126, 65535, 65536])
def test_a_message_is_framed_as_the_library_would(size):
    assert frames.text(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


@pytest.mark.parametrize("seed", range(200))
def test_messages_arrive_whole_and_in_order_however_the_network_cuts_them(seed):
    rng, ends = random.Random(seed), Ends()
    messages = [some_text(rng, rng.choice([0, 1, 5, 125, 126, 300, MESSAGE_BYTES])) for _ in range(6)]
    packets, pongs = [], 0
    for message in messages:
        if rng.random() < 0.1:
            packets += [sent(Opcode.TEXT, message[:3], fin=False), sent(Opcode.CONT, message[3:])]
        else:
            packets.append(sent(Opcode.TEXT, message))
        if rng.random() < 0.3:
            packets.insert(-1, sent(Opcode.PONG))
            pongs += 1
    stream = b"".join(packets)
    bounds = [sum(map(len, packets[:at])) for at in range(len(packets))]
    cuts = {0, len(stream), *rng.sample(bounds, 3), rng.choice(bounds) + rng.randrange(6)}
    for start, end in zip(sorted(cuts), sorted(cuts)[1:], strict=False):
        ends.socket.data_received(stream[start:end])
    assert (ends.received, ends.signs, ends.closing) == (messages, pongs, False)


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (Frame(Opcode.TEXT, b"not masked").serialize(mask=False), 1002),
        (b"\xc1" + sent(Opcode.TEXT, b"an extension's bit")[1:], 1002),
        (b"\x8a" + sent(Opcode.TEXT, b"a long pong " * 20)[1:], 1002),
        (sent(Opcode.CONT, b"of nothing"), 1002),
        (sent(Opcode.TEXT, b"x" * (MESSAGE_BYTES + 1)), 1009),
        (sent(Opcode.CLOSE, b"\x03\xe8"), 1000),
        (sent(Opcode.TEXT, b"\xff"), 1007),
        (sent(Opcode.TEXT, b"\xed\xa0\x80"), 1007),
        (sent(Opcode.TEXT, b"a", fin=False) + sent(Opcode.CONT, b"\xc3"), 1007),
        (sent(Opcode.TEXT, b"\xc3", fin=False) + sent(Opcode.CONT, b"a", fin=False), 1007),
        (sent(Opcode.TEXT, b"\xc0\xaf") + sent(Opcode.CLOSE, b"\x03\xe8"), 1007),
    ],
    ids=[
        "unmasked",
        "reserved",
        "long-pong",
        "orphan",
        "too-big",
        "close",
        "not-utf8",
        "surrogate",
        "cut-short",
        "bad-fragment",
        "then-close",
    ],
)
def test_a_bad_frame_or_a_close_ends_the_socket_after_the_messages_before_it(frame, code):
    ends = Ends()
    ends.socket.data_received(sent(Opcode.TEXT, b"before") + frame + sent(Opcode.TEXT, b"after"))
    ends.socket.send(b"too late")
    assert (ends.received, ends.closing, ends.client.close_rcvd.code) == ([b"before"], True, code)
    assert [frame.opcode for frame in ends.client.events_received()] == [Opcode.CLOSE]


def test_the_client_reads_messages_a_ping_and_a_close():
    ends = Ends()
    ends.socket.send(b"one", b"two")
    ends.socket.ping()
    ends.socket.close()
    events = [(frame.opcode, frame.data) for frame in ends.client.events_received()]
    assert events == [(1, b"one"), (1, b"two"), (Opcode.PING, b""), (Opcode.CLOSE, b"\x03\xe8")]


def test_only_a_text_message_must_be_utf8():
    ends = Ends()
    ends.socket.data_received(sent(Opcode.BINARY, b"\xff", fin=False) + sent(Opcode.CONT, b"\xff"))
    assert (ends.received, ends.closing) == ([b"\xff\xff"], False)


def test_a_wrong_version_is_told_the_right_one():
    assert Ends(version=8).response.headers["Sec-WebSocket-Version"] == "13"
