"""What a question asks for, in a form that two wordings can be compared in."""

import re
from dataclasses import dataclass

from booth.answers import english
from booth.answers.vocabulary import Vocabulary
from booth.answers.words import Word, stem, words_of

PRICE = stem("price")
_FORMS = (
    (
        "price",
        r"\bhow much (?:is|are|for|would (?:it|that) be)\b|\b(?:what|how much) do you charge|^how much$",
    ),
    ("duration", r"\bhow (?:long|soon|quickly|much time|many (?:minutes|hours|days|weeks|months|years))\b"),
    ("amount", r"\bhow (?:many|much)\b"),
    ("often", r"\bhow often\b"),
    ("keywords", r"^(?:tell|explain|describe|give|show|list)\b"),
    ("yes-no", r"^(?:is|are|am|was|were|do|does|did|can|could|will|would|should|has|have|any)\b"),
    ("why", r"^why\b|^how come\b"),
    ("who", r"^whom?\b"),
    ("where", r"^where\b|^(?:in )?(?:what|which) (?:country|city|region|room)\b"),
    ("when", r"^when\b|^what (?:time|day|date|year)\b"),
    ("how", r"^how (?:do|does|did|can|could|would|should|will|to|is|are|i|we|you|it)\b"),
    ("degree", r"^how\b"),
    ("what", r"\b(?:what|which|who|whom|whose|where|when|why|how)\b"),
)
_THE_PRODUCT = re.compile(
    r"\b(?:(?:your|this|the) (?:product|thing|tool|software|solution)|this(?= *\??$)|it)\b"
    r"|(?:(?<=\bis )|(?<=\bdoes )|(?<=\bcan )|(?<=\bwill )|(?<=\b[cw]ould ))(?:this|that)\b",
    re.IGNORECASE,
)
# Words that only give a question its form.
_OPENING = re.compile(
    r"how (?:quickly|soon|often|many (?:minutes|hours|days|weeks|months|years))\b|(?:in )?wh\w+ country\b",
    re.IGNORECASE,
)
_DIRECTIONS = {"from": "from", "to": "to", "into": "to"}


@dataclass(frozen=True)
class Wording:
    text: str
    """With the product's name in place of "it"."""
    neutral: str
    """With "it" in place of the product's name, which would outweigh the rest in an embedding."""
    form: str
    """The kind of answer it wants: "yes-no", "who", "price" and so on, or "keywords"."""
    words: tuple[Word, ...]
    keys: frozenset[str]
    """The terms that choose the topic."""
    names: frozenset[str]
    """The keys for which no other word will do."""
    light: frozenset[str]
    directions: frozenset[tuple[str, str]]
    is_negative: bool
    subject: str
    subject_terms: frozenset[str]


def read_wording(question: str, vocabulary: Vocabulary) -> Wording:
    plain = question.lower().rstrip("?")
    form = next((form for form, pattern in _FORMS if re.search(pattern, plain)), "keywords")
    text = question
    if (
        vocabulary.subject
        and vocabulary.subject.lower() not in plain
        and not re.search("it (take|poss)", plain)
    ):
        text = _THE_PRODUCT.sub(lambda _: vocabulary.subject, question, count=1)
    if vocabulary.category:  # At a booth for a robot, "the robot" is the product.
        the_category = rf"(?i)\b(?:the|this|your) {re.escape(vocabulary.category)}\b(?!['’])"
        text = re.sub(the_category, lambda _: vocabulary.subject, text)
    words = words_of(text)
    own = set(vocabulary.subject_terms)
    if vocabulary.booth_name.lower() in plain:
        own |= {word.term for word in words_of(vocabulary.booth_name)}
    opening = _OPENING.match(text)
    asks_from = opening.end() if opening else 0
    content = [word for word in words if not (word.is_function or word.term in own or word.end <= asks_from)]
    # Capitals say nothing in a heading or in shouting.
    is_cased = sum(word.written[0].islower() for word in words) >= len(words) / 3
    names = {
        word.term
        for word in content
        if (word.is_key or (is_cased and word.start and word.written[0].isupper()))
        and vocabulary.is_name(
            word.written if is_cased else word.written.lower(), opens_sentence=not word.start
        )
    }
    keys = names | {word.term for word in content if word.is_key}
    if form == "price" or (PRICE in keys and form in ("amount", "what", "degree", "keywords")):
        form, keys = "price", keys | {PRICE}
    return Wording(
        text,
        _neutral(text, vocabulary),
        form,
        tuple(words),
        frozenset(keys),
        frozenset(names),
        light=frozenset(word.term for word in content) - keys,
        directions=frozenset(_directions(words)),
        is_negative=_is_negative(words),
        subject=vocabulary.subject,
        subject_terms=vocabulary.subject_terms,
    )


def _neutral(text: str, vocabulary: Vocabulary) -> str:
    if not vocabulary.subject:
        return text
    name = rf"\b(?:the |an? )?{re.escape(vocabulary.subject)}\b"
    text = re.sub(rf"(?i:{name})['’]s", "its", text)
    return re.sub(rf"(?i:{name})(?! [A-Z])", "it", text)


def _directions(words: list[Word]) -> list[tuple[str, str]]:
    """ "From Postgres" is not "to Postgres"."""
    found, pending = [], None
    for word in words:
        if not word.is_function and pending:
            found.append((word.term, pending))
        pending = _DIRECTIONS.get(word.term, pending if word.term in ("a", "an", "the", "my") else None)
    return found


def _is_negative(words: list[Word]) -> bool:
    """ "Doesn't it run on Linux?" and "why wouldn't I use X?" ask what their positive forms ask."""
    written = " ".join(word.written.lower() for word in words).partition(" if ")[0]
    rest = re.sub(r"^(?:why (?:would|should) (?:not (?:i|we)|(?:i|we) not)|\w+ not) ", "", written)
    return not english.NEGATIONS.isdisjoint(rest.split())
