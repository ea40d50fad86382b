"""Greetings, thanks and the other words that pad out speech."""

import re

_HELLO = (
    r"(?:hi|hello|hey|hiya|howdy|greetings|hallo|yo|good (?:morning|afternoon|evening|day)|morning|excuse me)"
    r"(?: (?:there|again|everyone|kiosk))?"
)
THANKS = r"(?:many )?(?:thanks|thank you|thx|cheers)(?: (?:so much|very much|a lot|again|anyway))?"
FILLER = (
    rf"(?:{_HELLO}|{THANKS}|ok|okay|alright|all right|well|so|and|but|oh|um+|uh+|hmm+|actually|no|yes|yeah"
    r"|sorry|wait|great|cool|nice|perfect|awesome|good|please|now|just|then|on second thoughts?|you know what"
    r"|i(?:'ve| have)? changed my mind|never mind|before i (?:go|leave)|lol|haha|got it|i see|really"
    r"|nothing(?: much| yet| special)?)"
)
_GREETING = re.compile(rf"\W*(?:(?:oh|um|uh|well)\W+)?{_HELLO}\b(?!-)\W*", re.IGNORECASE)
_ONLY_FILLER = re.compile(rf"(?:{FILLER}(?: |$))*")

_MAX_FILLERS = 12


def after_greeting(text: str) -> str | None:
    """What follows an opening hello, or None if there is none."""
    match = _GREETING.match(text)
    return text[match.end() :] if match else None


def is_filler(text: str) -> bool:
    words = plain(text)
    return words.count(" ") < _MAX_FILLERS and _ONLY_FILLER.fullmatch(words) is not None


def plain(text: str) -> str:
    text = re.sub(r"\b(do|did|is)nt\b", r"\1n't", text.lower().replace("’", "'"))
    text = re.sub(r"\b(that|what)s\b", r"\1's", re.sub(r"\bim\b|\bi am(?= \w)(?<!who i am)", "i'm", text))
    return " ".join(re.findall(r"\w+(?:['-]\w+)*", text))
