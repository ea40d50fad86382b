"""What somebody is interested in, needs or plans."""

import re
from collections.abc import Iterator, Sequence

from booth.memory.extraction.clauses import trim
from booth.memory.extraction.facts import Fact, fact
from booth.memory.extraction.sameness import is_negative
from booth.memory.extraction.wordings import CLAUSES, PREDICATES
from booth.memory.words import FUNCTION_WORDS
from booth.words import WORD, word_set

_CONTRAST = re.compile(
    r",? (?:and )?\b(?:not|rather than|instead of)\b(?! (?:only|too|be)\b).*", re.IGNORECASE
)
_RELATIVE = re.compile(r"\b(?:that|which|to|do|does|is|are|will|can)$", re.IGNORECASE)
_MAX_WORDS = 30

# A wish made only of these is about the conversation: "I have to go", "I'd like to ask something".
SMALL_TALK = word_set(
    """go going get leave run head think see look looking browse browsing around ask asking question
    questions know say said tell talk speak chat try check take come back later soon right sure something
    anything everything thing things stuff one bit little lot moment minute second sec time today now help
    human person someone somebody staff team real good great fine nice cool okay ok well thanks thank bye
    goodbye hello hi hey yes yeah maybe idea sound sounds way let touch done ready understand mean guess wait
    passing stop kind sort work works like love want need really actually quick much many else info
    information details answer repeat sorry please new curious interested interesting happy glad tired hungry
    bored busy late lost confused coffee lunch break toilet toilets bathroom restroom swag sticker stickers
    catch session talk keynote find forget remember learn hear heard got make sense joke name day morning
    afternoon weather robot ai bot guys waiting wondering wonder hope agree believe suppose appreciate mind
    keep pass colleague friend boss went use using give first anymore longer yet still ever enough even
    pretty quite awesome amazing helpful booth stand conference rather voice funny yo hiya yep nope
    cheers lol"""
)
_QUESTION_FRAME = SMALL_TALK - {"robot", "ai", "team", "voice"} | word_set(
    """support supports offer offers provide handle handles explain show describe possible able available
    exist exactly long fast big often happen happens called kinds sorts options option come comes whats tell
    best simply simpler slowly louder old made built created whether wanted mention anyone anybody"""
)


def wishes(predicate: str) -> Iterator[Fact]:
    """From what follows "I" or "we"."""
    for topic, opening, pattern in PREDICATES:
        if match := pattern.match(predicate):
            # "going to Lisbon" is a journey, not a verb.
            travels = opening == "Plans to" and re.match(r"[A-Z]|the |an? ", match["value"])
            wonders = topic == "interests" and re.match(r"if |whether ", match["value"])
            opening = "Is going to" if travels else "Wonders" if wonders else opening
            yield from _wish(topic, opening, match["value"])
            return


def in_passing(words: str, jobs: Sequence[Fact]) -> Iterator[Fact]:
    """From what trails an introduction: "…at Acme, working on search"."""
    for job in jobs:
        # "machine learning engineer" is not learning anything.
        words = words.replace(job.value, "_") if job.topic == "role" else words
    starts = re.finditer(
        r"\b(?:\w+ing|interested|curious|keen|here(?= to| for)) ", words[:300], re.IGNORECASE
    )
    for start in starts:
        if found := list(wishes(f"am {words[start.start() :]}")):
            yield from found
            return


def stated_outright(clause: str) -> Iterator[Fact]:
    """From "our goal is to …" and "what we need is …"."""
    for topic, opening, pattern in CLAUSES:
        match = pattern.match(clause)
        swallows_a_clause = match and match.start("value") == 0 and re.match(r"(?:i|we) ", clause, re.I)
        if match and not swallows_a_clause and not is_negative(match["value"].partition(",")[0]):
            yield from _wish(topic, opening, match["value"])
            return


def asked_about(question: str) -> Iterator[Fact]:
    """The subject of a question, without the frame around it."""
    words = [word.strip(',?!"') for word in question.split()]
    telling = [n for n, word in enumerate(words) if _tells(word, _QUESTION_FRAME) or _is_a_name(word, n)]
    if telling and telling[-1] - telling[0] < 10:
        yield fact("interests", " ".join(words[telling[0] : telling[-1] + 1]), "Asked about")


def says_something(words: str) -> bool:
    return _tells(words, SMALL_TALK)


def _wish(topic: str, opening: str, words: str) -> Iterator[Fact]:
    contrast = _CONTRAST.search(words)
    if contrast and not _RELATIVE.search(words[: contrast.start()]):
        words = words[: contrast.start()]
    value = trim(re.sub(r"^(?:like|mostly|mainly|really|also|just) ", "", words))
    if says_something(value) and not value.startswith("at ") and len(value.split()) <= _MAX_WORDS:
        yield fact(topic, value, opening)


def _is_a_name(word: str, place: int) -> bool:
    """As the language "Go" is."""
    return place > 0 and word.istitle() and word.lower() not in FUNCTION_WORDS


def _tells(words: str, empty: frozenset[str]) -> bool:
    return any(word not in FUNCTION_WORDS and word not in empty for word in WORD.findall(words.lower()))
