"""A document's blocks as short passages of speakable sentences."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from booth.documents.blocks import Block
from booth.documents.markdown import markdown_blocks
from booth.documents.sentences import find_addresses, finished, is_prose, speakable, split_sentences

PASSAGE_WORDS = 60
_LONGEST_SENTENCE_WORDS = 110
_SHORT_PARAGRAPH_WORDS = 20
_SHORT_ITEM_WORDS = 6
_COMMAND = re.compile(r"(?:[$>] )?([a-z][\w.-]*(?: -{0,2}[\w.@-]+){0,5})")
_POINTER = re.compile(
    r",? (?:as follows|like (?:so|this)|as (?:shown |seen )?(?:below|here)|for (?:example|instance)|e\.g\."
    r"|such as|(?:by )?(?:with|using|running|via|like)(?: the following(?: \w+)?)?)$",
    re.IGNORECASE,
)
_SIGNPOST = re.compile(
    r"(?:please )?(?:see|click here|check out|refer to"
    r"|for (?:more|further) (?:information|details|info),? see)\b"
    r"(?!.*\w\.[a-z]{2,3}\b)|(?:for )?(?:examples?|e\.g|notes?|output|usage|options|warning)\W*$"
    r"|in (?:this|the following|the next) (?:section|chapter)s?,? we"
    r"|this (?:section|page|chapter|document|guide) "
    r"(?:provides|describes|explains|covers|shows|contains|will)",
    re.IGNORECASE,
)
_POINTS_AT_CODE = re.compile(r"\b(?:following|below|here(?:'s|’s| is| are)|example|looks? like)\b", re.I)


@dataclass(frozen=True)
class Sentence:
    text: str
    links: tuple[str, ...] = ()


@dataclass(frozen=True)
class Passage:
    headings: tuple[str, ...]
    sentences: tuple[Sentence, ...]
    continues: bool = False
    """It goes on from the passage before, in the same paragraph."""
    is_row: bool = False

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


def make_passages(blocks: list[Block]) -> list[Passage]:
    passages: list[Passage] = []
    for headings, section in _sections(blocks):
        may_join = False
        for sentences, is_row in _paragraphs(section):
            for place, part in enumerate(_parts(sentences)):
                earlier = passages[-1].sentences if may_join and not is_row else ()
                if earlier and _words(earlier + part) <= PASSAGE_WORDS and not place:
                    passages[-1] = Passage(headings, earlier + part, passages[-1].continues)
                else:
                    passages.append(Passage(headings, part, place > 0, is_row))
                may_join = not is_row and _words(passages[-1].sentences) < _SHORT_PARAGRAPH_WORDS
    return list(dict.fromkeys(passages))


def spoken_answer(markdown: str) -> Sentence:
    """An owner's answer, whole, as plain text with its links apart."""
    # A taught "<name>" or "a<b" is text, not a tag.
    blocks = markdown_blocks(
        re.sub(r"<(?!https?:|/?(?:br|[biupa]|em|strong|[uo]l|li|div|span)\b)", "&lt;", markdown)
    )
    blocks = [Block("text", block.text) if block.kind == "heading" else block for block in blocks]
    sentences = [sentence for paragraph, _ in _paragraphs(blocks, keep_all=True) for sentence in paragraph]
    links = [address for block in blocks for _, address in block.links if address.startswith("http")]
    links += [address for block in blocks for address in find_addresses(block.text)]
    return Sentence(" ".join(sentence.text for sentence in sentences), tuple(dict.fromkeys(links)))


def _sections(blocks: list[Block]) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    trail: list[Block] = []
    for is_heading, run in groupby(blocks, lambda block: block.kind == "heading"):
        if is_heading:
            for heading in run:
                trail = [*(above for above in trail if above.level < heading.level), heading]
        else:
            names = (speakable(re.sub(r"^(?:\d+\.)+\d*\s+", "", above.text))[:160] for above in trail)
            yield tuple(filter(None, names)), list(run)


def _paragraphs(blocks: list[Block], *, keep_all: bool = False) -> Iterator[tuple[list[Sentence], bool]]:
    """Each paragraph's sentences, and whether it is a table's row."""
    blocks = _join_lists(blocks if keep_all else [block for block in blocks if not _is_menu(block)])
    introduced: list[Sentence] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind == "code":
            continue
        texts = split_sentences(block.text)
        if texts and following and following.kind == "code" and not texts[-1].endswith((".", "!", "?")):
            texts[-1] = _introduction(texts[-1], following.text)
        elif texts and not keep_all and texts[-1].endswith(":") and not following:
            texts.pop()
        sentences = []
        for text in texts:
            spoken = speakable(text)
            if spoken and (keep_all or (is_prose(spoken) and not _SIGNPOST.match(spoken))):
                links = [address for label, address in block.links if label in text] + find_addresses(text)
                sentences += [Sentence(finished(piece), tuple(links)) for piece in _pieces(spoken, keep_all)]
        # A list stays with the line that introduces it.
        if following and following.kind == "item" and (introduced or block.text.endswith(":")):
            if sentences and block.text.endswith(":"):
                sentences[-1] = Sentence(f"{sentences[-1].text[:-1]}:", sentences[-1].links)
            introduced += sentences
        else:
            yield introduced + sentences, block.kind == "row" and not introduced
            introduced = []


def _is_menu(block: Block) -> bool:
    """A line that is nothing but links says nothing itself."""
    linked = sum(len(label) for label, _ in block.links)
    return linked > 0 and linked >= 0.85 * len(re.sub(r" [|·•/-] ", "", block.text))


def _join_lists(blocks: list[Block]) -> list[Block]:
    """Short items become one sentence with the line that introduces them."""
    joined: list[Block] = []
    for is_item, group in groupby(blocks, lambda block: block.kind == "item"):
        run = list(group)
        lengths = [len(block.text.split()) for block in run]
        if not is_item or sum(lengths) > _SHORT_ITEM_WORDS * len(run):
            joined += run
            continue
        lead = [joined.pop()] if joined and joined[-1].kind == "text" and joined[-1].text[-1:] == ":" else []
        for first in range(0, len(run), 12):
            items = run[first : first + 12]
            separator = "; " if any(re.search("[,:]", item.text) for item in items) else ", "
            listed = separator.join(item.text.rstrip(".,;") for item in items)
            links = tuple(link for block in lead + items for link in block.links)
            joined.append(Block("text", " ".join([*(block.text for block in lead), listed]), links=links))
    return joined


def _introduction(sentence: str, code: str) -> str:
    """A sentence that leads into code takes a short command along, or else has to stand without it."""
    sentence = sentence.rstrip(": ")
    if command := _COMMAND.fullmatch(code):
        return f"{sentence}: {command[1]}"
    sentence = _POINTER.sub("", sentence)
    return "" if len(sentence.split()) < 5 or _POINTS_AT_CODE.search(sentence) else sentence


def _pieces(sentence: str, whole: bool) -> list[str]:
    """Text with no full stops is cut up, since the models read only so far."""
    words = sentence.split()
    if whole or len(words) <= _LONGEST_SENTENCE_WORDS:
        return [sentence]
    pieces: list[list[str]] = [[]]
    for word in words:
        last = pieces[-1]
        if len(last) >= PASSAGE_WORDS or (len(last) >= 35 and last[-1][-1] in ",;:"):
            pieces.append([])
        pieces[-1].append(word)
    return [" ".join(piece) for piece in pieces]


def _parts(sentences: list[Sentence]) -> Iterator[tuple[Sentence, ...]]:
    part: list[Sentence] = []
    for sentence in sentences:
        if part and _words([*part, sentence]) > PASSAGE_WORDS:
            yield tuple(part)
            part = []
        part.append(sentence)
    if part:
        yield tuple(part)


def _words(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.text.split()) for sentence in sentences)
