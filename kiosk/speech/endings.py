"""Whether a transcript reads as finished, and so how long a silence ends the turn."""

import re
from collections.abc import Sequence

from booth.words import word_set
from kiosk.speech.recognition import words_of

_KNOWN_QUESTION_S = 0.3
EXPECTED_REPLY_S = 0.75
_UNFINISHED_EXTRA_S = 0.85
_DICTATION_EXTRA_S = 0.55

_NEVER_LAST = word_set(
    "a an the my your our their its and or but because if than whether versus um uh er erm hmm i i'm "
    "i'd i've we're what's how's where's it's every any very dot underscore dash hyphen"
)
# "What is it for?" is whole, and "Does it work with?" is not.
_PREPOSITIONS = word_set(
    "about at between by for from in into like of on over per through to under using with without"
)
_VERBS_WITH_MORE_TO_COME = word_set("is are was were does can could should would will have has need want")
_QUESTION_WORDS = word_set("what what's which who who's where how why when")
_NO_VERB_YET = re.compile(
    r"\b(does|can|could|would|will|should|did) (it|you|we|they|this|that)$|\bdo (you|we|they)$"
    r"|^(is|are) (there|it)$|^how (much|many|long)$"
)
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+")
_CONTINUATIONS = (_PREPOSITIONS - {"like"}) | word_set("compared than versus instead or as because")


def is_unfinished(text: str) -> bool:
    words = words_of(_SENTENCE_BREAK.split(text.strip())[-1])
    if not words:
        return False
    last = words[-1]
    if text.rstrip().endswith(("...", "…", ",", "-", "—", "@")) or last in _NEVER_LAST:
        return True
    if last in _VERBS_WITH_MORE_TO_COME and words[0] in ("yes", "no", "yeah", "sure") and len(words) == 3:
        return False
    if last in _PREPOSITIONS or last in _VERBS_WITH_MORE_TO_COME:
        return len(words) < 4 or not _QUESTION_WORDS.intersection(words[:-1])
    return _NO_VERB_YET.search(" ".join(words)) is not None


def without_false_stops(text: str) -> str:
    """Whisper ends a sentence wherever the talker hesitates: "Does it work with? Docker"."""
    mended, *sentences = _SENTENCE_BREAK.split(text.strip())
    for sentence in sentences:
        is_rest = mended.endswith("?") and len(words_of(sentence)) <= 2 and not sentence.endswith((".", "!"))
        if is_unfinished(mended) or (is_rest and not _QUESTION_WORDS.intersection(words_of(sentence))):
            mended = mended.rstrip(".?!")
        mended = f"{mended} {sentence}"
    return mended


def continues(text: str) -> bool:
    """Whether the words only make sense as the rest of the sentence before them."""
    words = words_of(text)
    return bool(words) and words[0] in _CONTINUATIONS and len(words) <= 8 and "," not in text


def closing_silence_s(
    text: str, usual_s: float, *, known: bool = False, replies: Sequence[str] = (), dictation: bool = False
) -> float:
    """`known` means that the words are a question for which the booth has an approved answer."""
    if any(words_of(reply) == words_of(text) for reply in replies):
        return min(usual_s, EXPECTED_REPLY_S)
    if is_unfinished(text):
        return usual_s + _UNFINISHED_EXTRA_S
    if known and len(words_of(text)) >= 3 and text.rstrip().endswith(("?", ".")):
        return min(usual_s, _KNOWN_QUESTION_S)
    if dictation and not re.search(r"(\.|\bdot )(com|org|net|io|edu|dev)\W*$|\?$", text, re.IGNORECASE):
        return usual_s + _DICTATION_EXTRA_S
    return usual_s


def longest_silence_s(usual_s: float) -> float:
    return usual_s + _UNFINISHED_EXTRA_S
