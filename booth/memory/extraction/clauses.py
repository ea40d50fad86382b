"""Cutting typed or spoken English into clauses, and telling whom each one is about.

Speech comes with no punctuation or capitals, so a clause is recognised by how it opens.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Subject = Literal["self", "other", "unstated"]

PEOPLE = (
    "colleagues?|co-?workers?|teammates?|boss|manager|lead|director|cto|ceo|cfo|vp|co-?founder|friends?"
    "|buddy|mate|neighbou?r|roommate|flatmate|clients?|customers?|students?|intern|professor|advisor"
    "|supervisor|mentor|assistant|competitors?|guy|lady|woman|man|person|ex"
)
FAMILY = (
    "wife|husband|partner|spouse|girlfriend|boyfriend|fianc[eé]e?|brother|sister|mother|father|mum|mom|dad"
    "|parents?|sons?|daughters?|kids?|child|children|cousin|uncle|aunt|niece|nephew|grand\\w+|\\w+-in-law"
    "|dogs?|cats?|puppy|kitten|pet"
)
PARTICIPLE = r"(?:(?:\w+ly|also|now|just|still|very) )?(?:\w+ing|interested|curious)\b"
_OURS = (
    "(?:my|our|the) (?:\\w+ )?(?:team|company|startup|org|organi[sz]ation|group|lab|department|firm|business)"
)
_AUXILIARY = "am|is|are|was|were|do|does|did|can|could|would|will|should|may|has|have"
_VERBS = (
    "works?|working|needs?|wants?|plans?|planning|uses?|using|likes?|loves?|prefers?|enjoys?|hates?|lives?"
    "|leads?|runs?|manages?|joined|moved|building|looking|interested|curious|hopes?|hoping|intends?|seeking"
)
_OTHER = rf"(?:(?:my|our|his|her|their|a|an|one of (?:my|our)) (?:\w+ ){{0,2}}?(?:{PEOPLE}|{FAMILY})\b)"


def regex(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_REWRITES = [
    (regex(pattern), replacement)
    for pattern, replacement in (
        (r"[’‘`]", "'"),
        (
            r"(?:,\s*)?\b(?:u+[mh]+|erm?|hmm+|(?<!do )(?<!did )you know(?! (?:if|what|how|about)))\b(?!-),?",
            " ",
        ),
        (r", like,", ""),
        (r"\s+", " "),
        (r"\bi'?m\b", "I am"),
        (r"\bi'?ve\b", "I have"),
        (r"\b(i|we|he|she|they)'d\b|\b(i)d(?= (?:like|love|rather)\b)", r"\1\2 would"),
        (r"\bwed(?= (?:like|love|want|need|have|prefer|rather)\b)", "we would"),
        (r"\b(i|we|he|she|they)'ll\b", r"\1 will"),
        (r"\b(we|they|you)'re\b", r"\1 are"),
        (r"\b(we|they)'?ve\b", r"\1 have"),
        (
            r"(^|\b(?:and|so|but|yeah|actually|now) )were(?= (?:not )?(?:\w+ing|interested|required"
            r"|about to|an?|on|in|at|from|with)\b)",
            r"\1we are",
        ),
        (r"\b(i|we)ll(?= (?:need|be|want|have|probably|try)\b)", r"\1 will"),
        (r"\b(he|she|it|that|what|how|where|who|there)'s\b|\b(she|what|that)s\b", r"\1\2 is"),
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|have|has|would|could|should)n'?t\b", r"\1 not"),
        (r"^(next \w+),? ((?:i|we) [^,.!?]+)", r"\2 \1"),
        (r"^its\b", "it is"),
        (r"\bgonna\b", "going to"),
        (r"\bwanna\b", "want to"),
        (r"\bgotta\b", "have to"),
        (r"\b(i|we|i am|we are|at|for|the|a|to|in)(?:,? \1)+\b(?![&-])", r"\1"),
    )
]
_QUOTED = regex(r"\b(said|says|wrote|writes|asked|told \w+|reads|like)[:,]? [\"“][^\"”]*[\"”]?")
_SENTENCE = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St|vs|Sr)\.)(?<!e\.g\.)\s+|\n")

_QUESTION = (
    rf"(?:how (?:much|many|long|fast|big|well|about|to|{_AUXILIARY})|what (?:about|kinds?|sorts?)"
    rf"|(?:what|where|when|why|which|who) (?:{_AUXILIARY})"
    r"|(?:does|is|will|would|can|could) (?:it|there|this|that|your)|(?:do|are|can|could|would|have) you"
    r"|(?:can|could|do|should) (?:i|we)(?! am| are)|tell me|show me)\b"
)
_OPENS_QUESTION = regex(rf"{_QUESTION}|(?:{_AUXILIARY}|what|how|where|why|which|who|explain|any)\b")
_OPENS_CLAUSE = regex(
    rf"(?P<pronoun>i|we|he|she|they)\b(?!\.e|[/-])|{_QUESTION}|(?:the user|just (?:curious|interested"
    rf"|looking|want\w*)|my name|this is|call me|thanks|thank you|what (?:i|we) (?:\w+ ){{1,3}}is)\b|(?:my"
    rf"|our|his|her|their) (?:[\w'-]+ ){{1,3}}?(?:{_AUXILIARY}|{_VERBS}|said|says|thinks)\b"
)
_CONTINUES = regex(
    rf"(?:(?:also|now|currently|really|mostly|just|still|recently) )*(?:{_VERBS}|am|is|are \w+ing|became"
    rf"|would|do not|does not)\b"
)
# After these, a pronoun belongs to the clause that is under way: "something that we can host".
_BINDS = regex(
    rf"(?:{_AUXILIARY}|that|which|where|when|what|how|why|whether|than|as|for|with|to|of|about|on)$"
)
_AWAITS_ITS_VERB = regex(r"\b(?:my|our|the) (?:\w+ )?(?:problem|issue|challenge|concern|thing|goal) $")
_A_PERSON_SO_FAR = regex(r"\b(?:an?|the) (?:guy|lady|woman|man|person|friend) $")
_JOINS = regex(r"(?:and|but|plus)$")
_BREAKS = regex(r"(?:but|because|cause|although|though|however|anyway|whereas)$")
_EDGE = (
    r"and|but|so|also|well|oh|ok|okay|yeah|yes|yep|sure|no(?! need| plans?| longer| interest)|nope|hi|hello"
    r"|hey|there(?! is| are)|right now|right|now|actually|basically|honestly|personally|sorry|wait|because"
    r"|cause|anyway|currently|by the way|btw|for now|at the moment|these days|nowadays|then|though|however"
    r"|although|please|good (?:morning|afternoon|evening)|great|cool|correction|plus|like(?= (?:i|we)\b)"
    r"|fyi|remember(?: that)?|ideally|sadly|unfortunately|hiya|yo|technically"
)
_LEADING = regex(rf"^(?:(?:{_EDGE})\b[\s,:!-]*|[\s,:;*•-]+)+")
_TRAILING = regex(
    r"(?:[\s,]+(?:and|but|so|also|actually|now|because|cause|though|please|too|as well|right now|anyway"
    r"|yeah|basically|really|at the moment|these days|by the way|okay|ok|oh|well|sorry|no|wait|mostly"
    r"|mainly|today|for sure|a lot|or something|and stuff|at all|instead|currently|like|if|nowadays))+$"
)
_LONGEST_TRAIL = 100
_MARKS = " ,.;:!?…-–—"
_SELF = regex(rf"(?:i|we|{_OURS}(?= (?:{_AUXILIARY}|{_VERBS})\b)|my|our)\b")
_SOMEBODY = regex(
    rf"(?:(?:this|that|here|meet|it) (?:is )?)?{_OTHER}"
    r"|(?:he|she|they|his|her|their|you(?! can call)|your|someone|somebody|everyone|everybody|nobody"
    r"|people)\b"
    rf"|(?!(?:the name|also|just|really|not|no|never|still|mostly|mainly|very|only|big|team"
    rf"|tech)\b)(?:[\w'-]+ ){{1,3}}?"
    r"(?:works|needs|wants|plans|uses|likes|loves|prefers|leads|runs|lives|is|has|said|says) "
)
_THE_USER = regex(r"^(?:the )?(?:user|visitor)(?P<owns>'s)?\b")
_THEY = regex(r"^(?:(?P<owns>his|her|their)|he|she|they)\b")
_IMAGINES = regex(
    r"(?:^|\b(?:what|even|and|but|so|as) )if$|\b(?:suppose|supposing|imagine|pretend|assume|assuming|wish"
    r"|unless|let'?s say|^say|hypothetically|dreamt)(?: that)?$"
)
_WONDERS = regex(r"\b(?:wonder\w*|know|ask\w*|see|curious|check|sure|me) (?:if|whether)$")
_DOUBTS = regex(
    r"\b(?:not (?:really )?(?:think|believe|say|said|true)|never said|doubt|it is not)(?: that)?$"
)
_REPORTS = regex(r"\b(?:said|says|thinks?|thought|told \w+|claims?|assumed?)(?: that)?$")


@dataclass(frozen=True)
class Clause:
    text: str
    """Without fillers. "The user" is rewritten as "I", and a subject that was left out is put back."""
    subject: Subject
    asks: bool = False
    unreal: bool = False
    """Imagined or doubted, and so not a fact."""
    reported: bool = False
    """Somebody else says so."""
    written: str = ""
    """The clause as it is worth keeping: in a note, still about "the user"."""

    @property
    def about_somebody(self) -> bool:
        """Whether another person is mentioned anywhere in it."""
        return bool(re.search(rf"\b(?:{_OTHER}|(?:he|she|they|his|her|their)\b)", self.text, re.IGNORECASE))


def sentences(text: str) -> list[str]:
    """Each as it was written, but for quoted speech."""
    return [sentence.strip() for sentence in _SENTENCE.split(_QUOTED.sub(r"\1", text)) if sentence.strip()]


def plain(sentence: str) -> str:
    """With contractions spelt out, and fillers and stammers dropped."""
    for pattern, replacement in _REWRITES:
        sentence = pattern.sub(replacement, sentence)
    return sentence.strip()


def trim(text: str) -> str:
    text = text.strip(_MARKS)
    # Tried from every word of a long text, the pattern would take seconds.
    filler = _TRAILING.search(text, max(len(text) - _LONGEST_TRAIL, 0))
    return text[: filler.start()].strip(_MARKS) if filler else text


def clauses(sentence: str, before: Clause | None = None, *, about_user: bool = False) -> Iterator[Clause]:
    """`before` precedes the sentence. With `about_user`, "they" is the user, of whom a note speaks."""
    pieces = list(_pieces(plain(sentence)))
    previous = ""
    for piece in pieces:
        text = trim(_LEADING.sub("", piece))
        lead_in, previous = previous, piece.strip(" ,:")
        if not text:
            continue
        written = text
        if user := _THE_USER.match(text) or (about_user and _THEY.match(text)):
            rest = re.sub(r"^ (?:is|are)\b", " am", text[user.end() :])
            text, about_user = ("my" if user["owns"] else "I") + rest, True
        continues = bool(lead_in and before and not before.asks and _CONTINUES.match(text))
        if continues and before and before.subject == "self" and not re.match(_QUESTION, text, re.I):
            text = _with_subject(text)
            written = f"The user {written}" if about_user else text
        asks = bool(_OPENS_QUESTION.match(text) or _WONDERS.search(lead_in))
        subject = _subject(text, before)
        asks |= piece is pieces[-1] and sentence.endswith("?") and subject != "self"
        unreal = bool(_IMAGINES.search(lead_in) or _DOUBTS.search(lead_in)) and not asks
        # "Do you think I work at Apple?"
        unreal |= bool(before and before.asks and _REPORTS.search(lead_in))
        unreal |= bool(lead_in and before and before.unreal and (continues or " would " in text))
        reported = bool(before and before.subject == "other" and _REPORTS.search(lead_in))
        before = Clause(text, subject, asks, unreal, reported, written)
        yield before


def _pieces(sentence: str) -> Iterator[str]:
    start, previous = 0, ""
    for word in re.finditer(r"\S+", sentence):
        if word.start() > start and _opens(sentence, word.start(), previous, word[0]):
            yield sentence[start : word.start()]
            start = word.start()
        previous = word[0]
    yield sentence[start:]


def _opens(sentence: str, at: int, previous: str, word: str) -> bool:
    paused = previous[-1] in ",:"
    if previous[-1] in ";–—" or previous == "-" or _BREAKS.match(word):
        return True
    if (paused or _JOINS.match(previous)) and _CONTINUES.match(sentence, at):
        return True
    if opening := _OPENS_CLAUSE.match(sentence, at):
        if opening["pronoun"] and re.search(
            r"\b(?:think|said|says|believe|remember) that $", sentence[:at], re.I
        ):
            return True
        if opening["pronoun"] and _A_PERSON_SO_FAR.search(sentence[:at]):
            return False
        if re.match(r"is (?:that|it|there)\b", sentence[at:]) and _AWAITS_ITS_VERB.search(sentence[:at]):
            return False
        return not _BINDS.match(previous) and not re.search(
            r"\bthe (?:company|firm|place) $", sentence[:at], re.I
        )
    return False


def _with_subject(text: str) -> str:
    if re.match(PARTICIPLE, text, re.I):
        return f"I am {text}"
    return "I " + re.sub(r"^is\b", "am", text)


def _subject(text: str, before: Clause | None) -> Subject:
    if re.match(_OTHER, text, re.I):
        return "other"
    if _SELF.match(text):
        return "self"
    if _SOMEBODY.match(text) and not re.match(r"(?:this|it|name) is (?!my|our)", text, re.I):
        return "other"
    return "other" if before and before.subject == "other" else "unstated"
