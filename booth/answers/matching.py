"""Whether two wordings ask the same thing. A near miss is worse than no match.

Embeddings alone cannot tell: "on Linux" and "on Windows" are closer than most paraphrases. So the words are
compared first, and only a difference in ordinary words goes to a model for a second opinion.
"""

import re
from enum import IntEnum

from booth.answers import english
from booth.answers.wording import PRICE, Wording
from booth.answers.words import stem
from booth.models.entailment import relate

_ALIKE = 0.45
_ALIKE_WITHOUT_KEYS = 0.75
_IMPLIED = 0.6
_PLAINLY_IMPLIED = 0.87
_CONTRADICTED = 0.12
# "Can I back it up?" is served by the answer to "How do I back it up?", but "who" is never "when".
_KINDRED_FORMS = [{"yes-no", other} for other in ("how", "what", "degree", "price")] + [
    {"how", other} for other in ("what", "where", "degree")
]
_OPPOSITES = {frozenset(map(stem, pair.split())) for pair in re.split(r"[,\n]", english.OPPOSITES)}
_NEEDING = {stem("need"), stem("require")}
INTERCHANGEABLE = _NEEDING | {
    stem(word)
    for word in "work run support use get got offer provide available compatible integrate possible able "  # noqa: SIM905
    "option way version handle much take plug hook play best easiest simplest policy accept company".split()
}


class Fit(IntEnum):
    OTHER = 0
    PERHAPS = 1
    """For `means_the_same` to decide."""
    COVERED = 2
    """It asks for more, which the answer also gives."""
    AKIN = 3
    SAME = 4


def compare(
    asked: Wording,
    known: Wording,
    likeness: float,
    *,
    covered: frozenset[str] = frozenset(),
    says_yes_or_no: bool = False,
) -> Fit:
    """`likeness` is their cosine. `covered` holds the terms that the answer to `known` deals with."""
    if conflicts(asked, known):
        return Fit.OTHER
    same_form = asked.form == known.form
    extra, missing = asked.keys - known.keys, known.keys - asked.keys
    if not asked.keys or not known.keys:
        if not extra and not missing and asked.light == known.light and _asks_alike(asked, known):
            return Fit.SAME
        return (
            Fit.PERHAPS
            if same_form and not missing and not asked.names and likeness >= _ALIKE_WITHOUT_KEYS
            else Fit.OTHER
        )
    if (
        says_yes_or_no
        and re.match(r"(?i)what (?:is|are) (?:an? )?\w+(?: \w+)?\?", asked.text)
        and not same_form
    ):
        return Fit.OTHER
    if not missing and extra <= covered:
        # "How would it help me?" has the one key of "Where can I get help?", in another sense.
        if not same_form and likeness < _ALIKE and _is_about_it(asked) > _is_about_it(known):
            return Fit.OTHER
        plain = (asked.light ^ known.light) - covered <= INTERCHANGEABLE or asked.form == "price"
        if plain and _forms_agree(asked, known):
            return Fit.COVERED if extra else Fit.SAME if same_form else Fit.AKIN
        return Fit.PERHAPS
    if (extra - covered) & asked.names or missing & known.names or PRICE in extra | missing:
        return Fit.OTHER
    # "How much is it?" is about the product, whatever "How much is shipping?" may imply.
    if (
        not extra
        and not asked.names
        and (asked.keys <= {PRICE, "free"} or _is_about_it(asked) > _is_about_it(known))
    ):
        return Fit.OTHER
    if not extra and asked.keys == asked.names and "free" in missing:
        return Fit.OTHER
    return Fit.PERHAPS if likeness >= _ALIKE else Fit.OTHER


def means_the_same(asked: Wording, known: Wording, answer: str = "") -> bool:
    relation = relate(known.neutral, asked.neutral)
    if relation is None:
        return False
    agree = _forms_agree(asked, known)
    if agree and asked.keys and asked.keys == known.keys:
        return relation.contradicts < _CONTRADICTED * 2
    if relation.contradicts > _CONTRADICTED:
        return False
    if relation.implies > (_IMPLIED if agree else _PLAINLY_IMPLIED):
        return True
    # The answer may bridge the two: "where is it made?" and "where are the bikes built?".
    informed = relate(f"{known.neutral} {answer}", asked.neutral) if agree and answer else None
    return informed is not None and informed.implies > _PLAINLY_IMPLIED


def conflicts(asked: Wording, known: Wording) -> bool:
    """Differences of grammar that change the question, however alike the words are."""
    turned = {(term, "to" if way == "from" else "from") for term, way in asked.directions}
    if asked.is_negative != known.is_negative or turned & known.directions - asked.directions:
        return True
    if any(
        _are_opposites(one, other) for one in asked.keys - known.keys for other in known.keys - asked.keys
    ):
        return True
    # "Do I need a GPU?" is neither "Can I use a GPU?" nor "What is a GPU?".
    if asked.form == known.form == "yes-no":
        return _is_about_need(asked) != _is_about_need(known)
    if asked.form == "yes-no" and _is_about_need(asked) and not _is_about_need(known):
        return True
    return not _forms_agree(asked, known) and "what" not in (asked.form, known.form)


def _are_opposites(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return frozenset((one, other)) in _OPPOSITES or long.removesuffix(short) in ("un", "de", "dis", "non")


def _forms_agree(asked: Wording, known: Wording) -> bool:
    forms = {asked.form, known.form}
    return len(forms) == 1 or "keywords" in forms or forms in _KINDRED_FORMS


def _asks_alike(asked: Wording, known: Wording) -> bool:
    """With no topic but the product, the little words are all there is: "what is it" or "what is it for"."""
    forms = {asked.form, known.form}
    tails = {bool(re.search(r"\b(?:for|of|from|with)\W*$", one.text)) for one in (asked, known)}
    names_it = all(re.search(r"(?i)\b(?:it|its|you|your|this)\b", one.neutral) for one in (asked, known))
    is_verbatim = asked.neutral.lower() == known.neutral.lower()
    return is_verbatim or (
        (len(forms) == 1 or forms == {"what", "keywords"})
        and len(tails) == 1
        and names_it
        and asked.form != "yes-no"
    )


def _is_about_need(wording: Wording) -> bool:
    return bool(wording.light & _NEEDING or re.search(r"(?i)\b(?:have to|must|necessary)\b", wording.text))


def _is_about_it(wording: Wording) -> bool:
    return bool(re.search(r"(?i)\bit\b", wording.neutral))
