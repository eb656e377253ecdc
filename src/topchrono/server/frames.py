"""The WebSocket frames of every move (RFC 6455, section 5.2). The `websockets` library does the rest."""

import struct
from functools import lru_cache

from websockets.frames import apply_mask  # type: ignore[attr-defined]

from topchrono.server.limits import MESSAGE_BYTES

TEXT, PONG = 0x81, 0x8A  # first bytes: the final fragment, no extension, and the opcode
PING = b"\x89\x00"
_MASKED = 0x80
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


@lru_cache(maxsize=8)  # the devices of a role get the same message, one after the other
def texts(messages: tuple[bytes, ...]) -> bytes:
    return b"".join(map(text, messages))


def text(message: bytes) -> bytes:
    size = len(message)
    if size < 126:
        return _SHORT(TEXT, size) + message
    return (_MEDIUM(TEXT, 126, size) if size < 65536 else _LONG(TEXT, 127, size)) + message


def is_bare_pong(data: bytes) -> bool:
    """The answer to `PING` and nothing more, which is all that a waiting page sends."""
    return len(data) == 6 and data.startswith(b"\x8a\x80")


def read_plain(data: bytes, at: int) -> tuple[int, bytes, int] | None:
    """The kind, payload and end of the frame at `at`, if it is a whole and valid text message or pong."""
    if len(data) < at + 6:
        return None
    kind, size, start = data[at], data[at + 1] - _MASKED, at + 6
    if kind == TEXT and size == 126:
        size, start = data[at + 2] << 8 | data[at + 3], at + 8
    elif kind not in (TEXT, PONG) or not 0 <= size < 126:
        return None
    end = start + size
    if size > MESSAGE_BYTES or end > len(data):
        return None
    payload = apply_mask(data[start:end], data[start - 4 : start])
    return (kind, payload, end) if payload.isascii() or _is_utf8(payload) else None


def _is_utf8(text: bytes) -> bool:
    try:
        text.decode()
    except UnicodeDecodeError:
        return False
    return True
