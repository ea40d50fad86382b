"""Taking one turn apart: a greeting, a name, an address, a question, something about the visitor."""

import re
from dataclasses import dataclass

from booth.contact.addresses import correct_address, find_address
from booth.contact.names import Naming, find_name
from booth.contact.phones import find_phone
from booth.memory.extraction.facts import Fact
from booth.memory.extraction.rules import draw
from kiosk.host.agreement import agreement, permission
from kiosk.host.asking import Asking
from kiosk.host.intents import Intent, find_intent
from kiosk.host.pleasantries import after_greeting, is_filler
from kiosk.host.small_talk import small_talk_topic

WISH_TOPICS = ("interests", "needs", "plans")

_WORDS_IN_A_BARE_ANSWER = 5
_WH = r"(?:what|how|why|when|where|who|which|whose)(?:'?s)?"
_AUXILIARY = r"(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have|may)(?:n'?t)?"
_REQUEST = (
    r"(?:tell me|explain|describe|show me|give me|compare|list|talk about|i(?: was|'m| am) (?:wondering"
    r"|curious)"
    r"|i(?:'d| would)? (?:want|like|need|wanted|love) to (?:know|hear|learn|ask|understand|find out)"
    r"|i wonder)"
)
_LEAD_IN = (
    r"(?:(?:and|so|but|also|ok|okay|well|um+|uh+|oh|then|now|please|actually|yes|yeah|no|sure|thanks)\W+)*"
)
_OPENS_QUESTION = re.compile(rf"{_LEAD_IN}(?:{_WH}|{_AUXILIARY}|{_REQUEST}|any)\b", re.IGNORECASE)
# Speech often comes without punctuation: "i work at example corp how much is it".
_QUESTION_WITHIN = re.compile(
    rf"\b(?:{_REQUEST}|how (?:much|many|long|fast)|{_WH} {_AUXILIARY}|what's"
    r"|(?:do|can|could|would) you|does (?:it|that|this)|is (?:it|there|that)|can (?:i|it|we))\b",
    re.IGNORECASE,
)
_FIRST_PERSON = re.compile(r"\b(?:i|i'?m|i've|i'd|my|we|we're|we've|our)\b", re.IGNORECASE)
_AFFILIATION = re.compile(r"(?:from|at|with|of)\b|[\w ]{2,40} (?:at|from) \w", re.IGNORECASE)
_PLEASANTRY = re.compile(
    r"(?:and )?(?:nice|good|pleased) to meet you\W*|by the way\W*|not \w+\W*$", re.IGNORECASE
)


@dataclass(frozen=True)
class Reading:
    text: str
    greeted: bool = False
    intent: Intent | None = None
    naming: Naming | None = None
    contact: str | None = None
    """An e-mail address or a phone number."""
    answer: bool | None = None
    """Yes or no."""
    about: str = ""
    """What the visitor says of themselves."""
    question: str = ""
    remark: str = ""
    """Neither of those in form: keywords, or talk."""
    small_talk: str | None = None
    facts: tuple[Fact, ...] = ()

    @property
    def interests(self) -> list[str]:
        wishes = [fact.value for fact in self.facts if fact.topic in WISH_TOPICS and not fact.denied]
        return wishes if self.about else []

    @property
    def is_personal(self) -> bool:
        """Whether acting on it would use or add to what is known of the visitor."""
        return bool(self.naming or self.contact or self.about) or self.intent in _PERSONAL

    @property
    def is_bare(self) -> bool:
        """Only a yes, a no, a thank-you or a goodbye."""
        if self.greeted or self.naming or self.contact:
            return False
        if self.intent:
            return self.intent in (Intent.THANKS, Intent.GOODBYE)
        return not (self.about or self.question or self.remark)

    @property
    def kind(self) -> str:
        """As `turns.kind` stores it."""
        if self.intent or (self.contact and not self.question):
            return "about" if self.facts and self.intent is not Intent.FORGET else "control"
        if self.question and not self.small_talk:
            return "question"
        if self.naming or self.about:
            return "about"
        if self.remark and not self.small_talk:
            return "question"
        return "chat" if self.greeted or self.small_talk else "control"


_PERSONAL = frozenset(
    [
        Intent.FORGET,
        Intent.NO_CONTACT,
        Intent.HUMAN,
        Intent.FOLLOW_UP,
        Intent.OWN_NAME,
        Intent.OWN_DETAILS,
        Intent.WRONG_NAME,
    ]
)


def read_turn(text: str, asking: Asking | None = None, *, talking_names: bool = False) -> Reading:
    topic = asking.topic if asking else None
    intent = find_intent(text)
    ungreeted = after_greeting(text)
    rest = text if ungreeted is None else ungreeted
    answer = permission(rest) if topic == "consent" else agreement(rest)
    contact = _contact(text, asking)
    if topic == "read_back" and intent is Intent.GOODBYE and text.rstrip(" .!").endswith("it"):
        intent = None  # "Yes, thanks, that's it" confirms, and does not leave.
    dictating = topic in ("address", "read_back")
    if (intent is Intent.THANKS and answer is False) or (intent is Intent.NEWCOMER and dictating):
        intent = None  # "No thanks" declines, and "start over" means the address.

    naming = find_name(text, expected=talking_names and not (intent or contact))
    unprompted = naming and naming.needs_context and topic != "name" and not naming.is_correction
    if (
        naming
        and naming.needs_context
        and (contact or dictating or (unprompted and not _points_at_self(rest)))
    ):
        naming = None
    if naming:
        rest = naming.rest
    rest = _PLEASANTRY.sub("", rest, count=1).strip() if naming else rest.strip()

    facts = draw(text, asking.wording if asking else None, questions=False)
    statement, question = ("", "") if intent else _split(rest)
    only_answers = answer is not None and len(statement.split()) <= (1 if facts else _WORDS_IN_A_BARE_ANSWER)
    if is_filler(question):
        question = ""
    if contact and (_contact(question, None) or not _OPENS_QUESTION.match(question) or len(question) < 12):
        question = ""
    if contact or only_answers or is_filler(statement):
        statement = ""
    small_talk = small_talk_topic(question or statement) if question or statement else None
    invited = topic in ("interest", "qualifying") and not small_talk
    personal = invited or _FIRST_PERSON.search(statement) or (naming and _AFFILIATION.match(statement))
    about = statement if personal and (question or not small_talk) else ""
    remark = "" if about or question else statement
    if question and not about and statement:
        question = f"{statement} {question}"
    return Reading(
        text,
        greeted=ungreeted is not None,
        intent=intent,
        naming=naming,
        contact=contact,
        answer=answer,
        about=about,
        question=question,
        remark=remark,
        small_talk=small_talk,
        facts=tuple(facts),
    )


def _contact(text: str, asking: Asking | None) -> str | None:
    if _OPENS_QUESTION.match(text) and not re.match(r"\w+(?:\.| dot | at |@)", text):
        asking = None  # "Does it support Node.js?" dictates nothing.
    if asking and "@" in asking.draft and (corrected := correct_address(asking.draft, text)):
        return corrected
    expected = asking is not None and asking.topic in ("address", "read_back", "consent")
    address = find_address(text, expected=expected)
    # "Is sales@example.com your address?" gives none of the visitor's.
    asks = re.search(r"^(?:is|does) |\?\s*$", text, re.IGNORECASE)
    asks_about_it = asks and not re.search(r"\b(?:my|me|you (?:send|e-?mail|write))\b", text, re.IGNORECASE)
    if address and (expected or not asks_about_it):
        return address
    return find_phone(text, expected=expected)


def _points_at_self(text: str) -> bool:
    return re.match(r"this is\b", text, re.IGNORECASE) is not None


def _split(text: str) -> tuple[str, str]:
    """What comes before the question, and the question."""
    for sentence in re.finditer(r"\S.*?(?:[.!?]+(?=\s|$)|$)", text):
        start, words = sentence.start(), sentence[0]
        within = _QUESTION_WITHIN.search(words)
        if _OPENS_QUESTION.match(words):
            return text[:start].strip(), text[start:]
        if within and (within.start() == 0 or _speaks_of_self(words[: within.start()])):
            return text[: start + within.start()].strip(" ,"), text[start + within.start() :]
        if within or words.endswith("?"):
            return text[:start].strip(), text[start:]
    return text, ""


def _speaks_of_self(text: str) -> bool:
    conditional = re.match(r"(?:if|when|once|after|before)\b", text, re.IGNORECASE)
    return not conditional and bool(_FIRST_PERSON.search(text) or re.match(r"(?:from|at|with) ", text))
