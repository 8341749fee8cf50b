"""Texts as editors and spreadsheets save them, and files that are no text."""

import gzip
import random

_WESTERN = [
    "",
    "Å",
    "ß",
    "Åsa: 12344 fours",
    "23456 große Straße\r\n",
    "61344 \u2013 Fyror\n",
    "Café \u201c\u20acŸ\u201d\r\n",
    "44413 fours\n" * 17_000 + "Åsa",  # past what a detector samples
]
_OTHER = ["Иван: 13143 chance\r\nÞór: 61423 Kåk", "⚁⚁⚃⚁⚅ \u2192 twos 🎲", "\u00d7", "MZ: 12344 Kåk"]
SAVED = [
    *((text, text.encode("cp1252")) for text in _WESTERN),
    *((text, text.encode()) for text in _WESTERN + _OTHER),
    *(
        (text, f"\ufeff{text}".encode(encoding))
        for text in _WESTERN[:-1] + _OTHER
        for encoding in ("utf-8", "utf-16-le", "utf-16-be")
    ),
    *((_WESTERN[3], _WESTERN[3].encode(encoding)) for encoding in ("utf-16-le", "utf-16-be")),
]
BINARY = [
    b"PK\x03\x04\x14\0\0\0",
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    gzip.compress(b"12344 fours", mtime=0),
    random.Random(1).randbytes(5000),
]
