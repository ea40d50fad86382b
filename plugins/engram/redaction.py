"""Removing keys, tokens, passwords and card numbers before anything is kept or sent.

Hermes's own redactor is not enough: it leaves a key's first and last characters, and knows no cards.
"""

import re

REDACTED = "[redacted]"

_SECRETS = re.compile(
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----.*?(?:-----END [A-Z ]{0,50}-----|\Z)"
    r"|(?<![\w-])(?:"
    r"(?:sk|pk|rk|eng|gsk|xai|pplx|r8|hf|npm|pypi|glpat|gh[pousr]|github_pat|xox[a-z]|xapp|whsec|tvly)"
    r"[-_](?=[\w-]*[0-9A-Z]|[a-z]{16})[\w-]{12,}"
    r"|A[KS]IA[0-9A-Z]{16}\b|AIza[\w-]{30,}|ya29\.[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]{16,}"
    r"|kiosk_[\w-]{32}"
    r"|eyJ[\w-]{8,}\.[\w-]{4,}\.[\w-]*"
    r"|\d{8,12}:[\w-]{30,}"  # a Telegram bot's token
    r")|https://(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/\S+",
    re.S,
)
_LABEL = r"(?:pass(?:word|wd|phrase|code)|pwd|secret|token|api[ _-]?key|(?:access|private|secret)[ _-]?key)"
_QUOTED = r"\"[^\"\n]{1,200}\"|'[^'\n]{1,200}'"
# Each keeps its first group and drops the rest.
_LABELLED = (
    re.compile(rf"({_LABEL}[\"']?[ \t]{{0,3}}[:=][ \t]{{0,3}})(?:{_QUOTED}|[^\s,;&]+)", re.I),
    re.compile(
        rf"({_LABEL}(?: for [\w ]{{1,30}}?)? (?:is|was):? )(?:{_QUOTED}|(?=\S*[\d_@#$%!*]\S|\S+\d)\S{{4,}})",
        re.I,
    ),
    re.compile(r"(\b(?:my|the|our) (?:\w+ )?pass(?:word|phrase) is )\w+(?=[.!]?\s*$)", re.I | re.M),
    re.compile(r"((?<![a-z])key[\"']?(?: is |[ \t]{0,3}[:=][ \t]{0,3})[\"']?)[0-9a-f]{32,}", re.I),
    re.compile(r"(\b(?:[Bb]earer|Basic) )(?=\S*[\d=_])[\w.~+/=-]{12,}"),
    re.compile(r"(://[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@)"),
    re.compile(r"(\b(?:cvv2?|cvc|pin)(?: code)?(?: is|:|=)? ?)\d{3,8}\b", re.I),
)
_OPAQUE = re.compile(r"(?<![\w/+.-])[A-Za-z0-9+_-]{32,}={0,2}")
_DIGIT_GROUPS = re.compile(r"(?<![\w+-])(?<!\d\.)(?:\d{4}(?:\.\d{4}){3}|\d+(?:[ \u00a0-]\d+)*)")


def redact(text: str) -> str:
    text = _SECRETS.sub(REDACTED, text)
    for pattern in _LABELLED:
        text = pattern.sub(rf"\1{REDACTED}", text)
    text = _OPAQUE.sub(lambda found: REDACTED if _looks_random(found[0]) else found[0], text)
    return _DIGIT_GROUPS.sub(lambda found: _without_cards(found[0]), text)


def _looks_random(word: str) -> bool:
    """Mixed case with digits all through it. Commit hashes, UUIDs and long identifiers are not."""
    return len(re.findall(r"\d+", word)) >= 3 and len(re.findall(r"[a-z][A-Z]|[A-Z]\d", word)) >= 4


def _without_cards(run: str) -> str:
    """A card number may be followed, or preceded, by other digits such as its expiry date."""
    groups = list(re.finditer(r"\d+", run))
    kept, position, start = "", 0, 0
    while start < len(groups):
        digits, last = "", None
        for end in range(start, min(start + 19, len(groups))):
            digits += groups[end][0]
            if last is None and _is_card(digits):
                last = end
        if last is None:
            start += 1
            continue
        kept += run[position : groups[start].start()] + REDACTED
        position, start = groups[last].end(), last + 1
    return kept + run[position:]


def _is_card(digits: str) -> bool:
    if not 13 <= len(digits) <= 19 or digits[0] not in "23456":
        return False
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(value - 9 if value > 9 else value for value in doubled) % 10 == 0
