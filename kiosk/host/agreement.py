"""Yes and no. Whatever is unclear is neither."""

import re

from kiosk.host.pleasantries import is_filler, plain

_FIRM_YES = (
    r"yes|yeah|yep|yup|y|sure|of course|absolutely|definitely|certainly|please do|go ahead|why not$"
    r"|no (?:problem|worries|rush)|i'm (?:good|fine|ok|okay|happy) with (?:that|it)"
    r"|i don't mind|that(?:'s| is) (?:fine|ok|okay)|that(?:'d| would) be (?:great|fine|nice|good|lovely)"
    r"|sounds (?:good|great)|i agree|i consent|(?:you|they) (?:can|may)(?=$| contact| e-?mail| call"
    r"| follow)|by all means|go on|go for it|i'd (?:like|love) that|feel free"
)
_SOFT_YES = r"ok|okay|fine|alright|all right|please|uh huh|mhm"
_CONFIRMING = (
    r"(?:that(?:'s| is) |it(?:'s| is) )?(?:right|correct|perfect|exactly)|that(?:'s| is) (?:it|me|the one)"
    r"|it is|i am|(?:it's )?still me|it's me|(?:i'm )?(?:the )?same(?: person| one)?|(?:i'm )?still here"
    r"|you got it|(?:that )?looks (?:good|right|fine)|spot on|all good"
)
_NO = (
    r"no|nope|nah|n|not (?:really|now|today|quite|me|interested|right|correct|the same)|never|skip|pass"
    r"|(?:i'd |i would )?(?:rather|prefer) not(?: to)?(?: say)?|(?:that(?:'s| is) |it's )?(?:wrong|incorrect)"
    r"|(?:that|it)(?:'s| is)(?: not|n't) (?:right|correct|it|me)|i'm (?:good(?! with)|not$|new|someone else"
    r"|somebody else)"
    r"|(?:a |i'm a )?(?:different|new) (?:person|visitor)|someone else|maybe later|please don't"
    r"|i don't think so|i don't (?:have one|have an? e-?mail|want to (?:give|share|say))|nothing(?: really)?$"
    r"|i(?:'ve)? just (?:got here|arrived|walked up)"
    r"|(?:absolutely|definitely|certainly|of course) not"
)
_HESITATION = r"(?:(?:um+|uh+(?! huh)|oh|well|hmm+|actually|sorry|thanks but) )*"
_DOUBT = re.compile(r"\b(?:no|not|never|but|maybe|unless|if|only|nope|whatever|wait)\b|n't\b")


def agreement(text: str) -> bool | None:
    """Yes or no to a question of fact, such as "Is that right?"."""
    return _yes_or_no(text, f"{_FIRM_YES}|{_CONFIRMING}")


def permission(text: str) -> bool | None:
    """Yes or no to a request. Stricter: "that's right" and "OK, what does it cost?" allow nothing."""
    confirms_instead = re.search(rf"\b(?:{_CONFIRMING})$", plain(text).removesuffix("all right"))
    answer = _yes_or_no(text, _FIRM_YES)
    return None if answer and confirms_instead else answer


def is_hedged(text: str) -> bool:
    """A reply that leans towards yes or no without being either."""
    hedge = (
        rf"{_FIRM_YES}|{_SOFT_YES}|maybe|perhaps|possibly|i guess|i suppose|(?:i'm )?not sure|i don't know"
    )
    return re.match(rf"{_HESITATION}(?:{hedge})(?: |$)", plain(text)) is not None


def _yes_or_no(text: str, firm: str) -> bool | None:
    words = plain(text)
    yes = re.match(rf"{_HESITATION}(?:(?:{firm}|{_SOFT_YES})(?: |$))+", words)
    rest = words[yes.end() :] if yes else words
    no = re.match(rf"{_HESITATION}(?:{_NO})(?: |$)", rest)
    if (no and (not yes or is_filler(rest[no.end() :]))) or re.match(rf"(?:{_NO})$", words):
        return False
    if yes is None or _DOUBT.search(rest):
        return None
    return True if is_filler(rest) or re.search(rf"\b(?:{firm})\b", yes[0]) else None
