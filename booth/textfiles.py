"""Text files as editors and spreadsheets really save them."""

import codecs
import re
import unicodedata
from pathlib import Path

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    return decode(path.read_bytes())


def decode(data: bytes, *, declared: str | None = None) -> str:
    """The text with Unix line ends, in any common encoding. `declared` serves if Unicode fails."""
    text = unicodedata.normalize("NFC", _characters(data, declared))
    return re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _characters(data: bytes, declared: str | None) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    even, odd = data[0:4096:2], data[1:4096:2]
    if odd.count(0) > len(odd) / 2:
        return data.decode("utf-16-le", errors="replace")
    if even.count(0) > len(even) / 2:
        return data.decode("utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode(declared, errors="replace") if declared else _legacy(data)


def _legacy(data: bytes) -> str:
    mostly_unicode = data.decode("utf-8", errors="replace")
    damaged = mostly_unicode.count("\ufffd")
    if len(re.findall(r"[^\x00-\x7f]", mostly_unicode)) > 2 * damaged:
        # UTF-8 with a few characters pasted in from elsewhere.
        stray = data.decode("utf-8", errors="surrogateescape")
        return re.sub(
            "[\udc80-\udcff]", lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), stray
        )
    return min((data.decode(name, errors="replace") for name in ("cp1252", "mac-roman")), key=_oddities)


def _oddities(text: str) -> int:
    """The wrong code page puts capitals and symbols inside words."""
    return len(re.findall(r"\ufffd|[a-z][À-ÞŽŠŸŒ‡ˆ‰‹›ƒ†¡-¨]+[a-z]|[a-z][ŽŠŸ]", text))
