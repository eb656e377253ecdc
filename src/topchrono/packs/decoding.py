"""Bytes to text, in whichever encoding the file was saved, and a name for files that are no list."""

import codecs
import re

from topchrono.errors import UserError
from topchrono.packs.table import Log

_SIGNATURES = {
    "lists.is-pdf": rb"%PDF-",
    "lists.is-picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif1|avif)"
    rb"|II\*\0|MM\0\*|BM....\0\0\0\0",
    "lists.is-old-office": rb"\xd0\xcf\x11\xe0",
    "lists.is-document": rb"\{\\rtf",
    "lists.is-archive": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY",
}
_MARKS = (  # UTF-32 first: its little-endian mark starts like that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets write as "CSV" on Windows, on a Mac and for MS-DOS. The first wins a tie.
_WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS 850"}
_USUAL = re.compile(
    r"[àâçéèêëîïôùûüœæäößñáíóúãõåø«»…–—€°•“”\xa0]|(?<![a-z])[ÀÂÇÉÈÊËÎÏÔÙÛÜŒÆÄÖÑÁÍÓÚÅØ‘]|(?<=\w)’"
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*<(?:!doctype|\?xml|html|svg|head|body|table)\b", re.IGNORECASE)
_SAMPLE = 64 * 1024


def decode(data: bytes, log: Log) -> str:
    """The text, with \\n for every line end."""
    for key, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise UserError(key)
    text = _unicode(data)
    if text is None:
        _refuse_binary(data[:_SAMPLE].decode("latin-1"))
        text = _legacy(data.removeprefix(codecs.BOM_UTF8), log)
    _refuse_binary(text[:_SAMPLE])
    if _MARKUP.match(text):
        raise UserError("lists.is-markup")
    return re.sub(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text.replace("\0", "").replace("\ufeff", ""))


def _refuse_binary(sample: str) -> None:
    # Fixed-width exports pad with NULs, so a run of them at the end of a line is no sign.
    sample = re.sub(r"(?<=[^\0])\0{1,64}(?=[\r\n,;\t]|\Z)", "", sample)
    if len(_CONTROLS.findall(sample)) > 1 + len(sample) // 50:
        raise UserError("lists.is-binary")


def _unicode(data: bytes) -> str | None:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _bare_utf16(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise UserError("lists.damaged") from None
        return None


def _bare_utf16(data: bytes) -> str | None:
    """Without a byte order mark, UTF-16 shows as a zero in every other byte."""
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(1, len(sample) // 4) and min(even, odd) * 10 <= max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _legacy(data: bytes, log: Log) -> str:
    # Lines added on another computer leave a file that is UTF-8 in part.
    lenient = data.decode("utf-8", "surrogateescape")
    strays = re.compile("[\udc80-\udcff]+")
    lines = lenient[:_SAMPLE].splitlines()
    sound = sum(not line.isascii() and not strays.search(line) for line in lines)
    if sound and sound * 10 >= sum(bool(strays.search(line)) for line in lines):
        log.say("lists.encoding", encoding="UTF-8 + Windows-1252")
        return lenient.translate(
            {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
        )

    start = re.search(rb"[\x80-\xff]", data)
    sample = data[max(0, start.start() - 200) if start else 0 :][:_SAMPLE]
    usual = {name: len(_USUAL.findall(sample.decode(name, "replace"))) for name in _WESTERN}
    encoding = max(usual, key=usual.__getitem__)
    high = sum(byte > 127 for byte in sample)
    # Western words have an accent here and there; other alphabets give long runs of high bytes.
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", sample)))
    if high >= 8 and (usual[encoding] < 0.6 * high or in_runs > high / 2):
        from charset_normalizer import from_bytes

        guess = from_bytes(sample).best()
        if guess is None:
            raise UserError("lists.is-binary")
        log.say("lists.encoding-guessed", encoding=guess.encoding)
        return data.decode(guess.encoding, "replace")
    log.say("lists.encoding", encoding=_WESTERN[encoding])
    return data.decode(encoding, "replace")
