"""Words as every part of the core finds, stems and stores them."""

import re
import threading
import unicodedata

import Stemmer

WORD = re.compile(r"[^\W_]+")

_local = threading.local()


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def stem(word: str) -> str:
    if not hasattr(_local, "stemmer"):
        # A stemmer is not thread-safe, and its cache would hold on to visitors' words.
        _local.stemmer = Stemmer.Stemmer("english", 0)
    return str(_local.stemmer.stemWord(word))


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(part for part in unicodedata.normalize("NFKD", text) if not unicodedata.combining(part))


def storable(text: str) -> str:
    """Without the lone surrogates that stand for undecodable bytes in a command's arguments."""
    return text.encode(errors="replace").decode()
