"""A booth's documents as passages with their vectors, each file worked through once and then cached."""

import contextlib
import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from booth.documents.blocks import Pair, Skipped, UnreadableError
from booth.documents.listing import Entry
from booth.documents.passages import Passage, Sentence, make_passages
from booth.documents.reading import cannot_open, check_file, is_answer_file, read_document
from booth.documents.sentences import speakable
from booth.models.embedder import DIMENSIONS, embed

_UNUSED_CACHE_DAYS = 7
_MAX_THREADS = 6


@dataclass(frozen=True)
class Volume:
    """One file, ready to be searched."""

    entry: Entry
    title: str = ""
    url: str | None = None
    passages: Sequence[Passage] = ()
    pairs: Sequence[Pair] = ()
    problems: Sequence[str] = ()
    vectors: NDArray[np.float16] = field(default_factory=lambda: np.empty((0, DIMENSIONS), np.float16))

    @property
    def skipped(self) -> list[Skipped]:
        return [Skipped(self.entry.name, problem) for problem in self.problems]


def searchable(title: str, passage: Passage) -> str:
    """The passage under its headings, which often name what its sentences call "it"."""
    return f"{heading_of(title, passage)}: {passage.text}"


def heading_of(title: str, passage: Passage) -> str:
    return ", ".join(dict.fromkeys([title, *passage.headings[-2:]]))


class Library:
    def __init__(self, cache_folder: Path) -> None:
        self._folder = cache_folder / "documents"
        self._volumes: dict[Entry, Volume] = {}

    def load(self, entries: Sequence[Entry], on_file: Callable[[], object] = lambda: None) -> list[Volume]:
        volumes = {}
        embed([""])  # Loads the model once, before several threads ask for it.
        for entry in entries:
            volumes[entry] = self._volumes.get(entry) or self._volume(entry)
            on_file()
        self._volumes = volumes
        self._drop_unused()
        return list(volumes.values())

    def _volume(self, entry: Entry) -> Volume:
        try:
            check_file(entry.path)
            with entry.path.open("rb") as file:
                content = hashlib.file_digest(file, "sha256").digest()
            key = hashlib.sha256(_reader_version() + os.fsencode(entry.path.name) + content).hexdigest()
            return _recall(self._folder / key, entry) or self._remember(self._folder / key, _read(entry))
        except UnreadableError as error:
            return Volume(entry, problems=[str(error)])
        except OSError as error:
            return Volume(entry, problems=[str(cannot_open(error))])

    def _remember(self, file: Path, volume: Volume) -> Volume:
        passages = [
            [one.headings, [[each.text, each.links] for each in one.sentences], one.continues, one.is_row]
            for one in volume.passages
        ]
        pairs = [[pair.questions, pair.answer] for pair in volume.pairs]
        header = json.dumps([volume.title, volume.url, passages, pairs, volume.problems])
        with contextlib.suppress(OSError):  # A full disk costs only time at the next start.
            self._folder.mkdir(mode=0o700, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}")
            draft.touch(mode=0o600)
            draft.write_bytes(header.encode() + b"\n" + volume.vectors.tobytes())
            draft.replace(file)
        return volume

    def _drop_unused(self) -> None:
        with contextlib.suppress(OSError):
            for file in self._folder.iterdir():
                if file.stat().st_mtime < time.time() - _UNUSED_CACHE_DAYS * 86400:
                    file.unlink()


def _read(entry: Entry) -> Volume:
    document = read_document(entry.path)
    title = speakable(document.title)[:160] or speakable(re.sub(r"[-_]+", " ", entry.path.stem))
    passages = make_passages(document.blocks)
    problems = document.omissions
    if not (passages or document.pairs or problems or is_answer_file(entry.path)):
        problems = ["It has no text that could be said aloud."]
    # Passages are too short to keep several cores busy one at a time.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
        rows = list(pool.map(embed, ([searchable(title, passage)] for passage in passages)))
    vectors = np.array(rows, np.float16).reshape(-1, DIMENSIONS)
    return Volume(entry, title, document.url, passages, document.pairs, problems, vectors)


def _recall(file: Path, entry: Entry) -> Volume | None:
    try:
        header, _, numbers = file.read_bytes().partition(b"\n")
        title, url, stored, pairs, problems = json.loads(header)
        passages = [
            Passage(tuple(headings), tuple(Sentence(text, tuple(links)) for text, links in sentences), *flags)
            for headings, sentences, *flags in stored
        ]
        vectors = np.frombuffer(numbers, np.float16).reshape(len(passages), DIMENSIONS)
        file.touch()
    except (OSError, ValueError, TypeError):
        return None
    pairs = [Pair(tuple(questions), answer) for questions, answer in pairs]
    return Volume(entry, title, url, passages, pairs, problems, vectors)


@cache
def _reader_version() -> bytes:
    """A release that reads documents differently must not trust what an earlier one cached."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()
