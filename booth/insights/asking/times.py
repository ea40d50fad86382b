"""The stretch of time that a question names."""

import re
import time
from collections.abc import Sequence
from datetime import date, timedelta, tzinfo

from dateutil import parser as dates

from booth.insights.periods import WEEKDAYS, WHOLE_EVENT, Period, day_period, moment_of, parse_day, today

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_COUNTS = {word: count for count, word in enumerate(_NUMBER_WORDS.split())}
_ORDINALS = {"first": 1, "opening": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4}
_NUMBER = rf"\d{{1,3}}|{'|'.join(_COUNTS)}"
_CLOCK = (
    rf"(?:(?:{_NUMBER})(?:[:.h][0-5]\d)?(?: ?[ap]\.?m\b\.?| o'?clock)?|noon|midday|lunch(?: ?time)?)(?!\w)"
)
_LUNCH = (12.0, 13.0)
_PARTS_OF_DAY = {"morning": (0, 12), "afternoon": (12, 18), "evening": (18, 24), "night": (18, 24)}
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
)
_DAY_OF_MONTH = r"\d{1,2}(?:st|nd|rd|th)?"
_DAY = re.compile(
    r"\b(?:(?P<edge>since|before|after|until) |on |from |for |of )?(?:the |last |this )?"
    rf"(?P<day>day before yesterday|today|yesterday|last night|{'|'.join(WEEKDAYS)}|\d{{4}}-\d\d-\d\d"
    rf"|{_DAY_OF_MONTH} (?:of )?{_MONTH}|{_MONTH} {_DAY_OF_MONTH})(?:'?s)?\b"
)
_EVENT_DAY = re.compile(
    rf"\b(?:day (?P<number>{_NUMBER})|(?P<ordinal>{'|'.join(_ORDINALS)}) day"
    r"|final day|(?<=on the )last day)\b"
)
_RECENT = re.compile(
    rf"\b(?:in|over|during|within|for|from)? ?(?:the )?(?:last|past|previous) "
    rf"(?:(?P<count>{_NUMBER}|half an|half|couple of|few) )?(?P<unit>hour|hr|h|minute|min|day|week)s?\b"
)
_EVERYTHING = re.compile(
    r"\b(?:so far|overall|altogether|in total|in all|ever|to date|until now|up to now"
    r"|this week|all (?:time|week|days)"
    r"|(?:(?:at|during|over|for|in|across) )?(?:the|this) (?:whole |entire )?"
    r"(?:event|conference|show|fair|expo))\b"
)
_BETWEEN = re.compile(rf"\b(?:between|from) ({_CLOCK}) ?(?:and|to|until|till|-|–) ?({_CLOCK})")
_EDGE = re.compile(rf"\b(after|since|past|post|later than|before|until|till|pre|earlier than)[ -]({_CLOCK})")
_AT = re.compile(rf"\b(?:at|around|during|over) ({_CLOCK})(?! (?:or|of|questions?|minutes?|\w+ion)\b)")
_PART = re.compile(
    r"\b(?:(since|after|before) )?(?:this |in the |during the |the |to)?"
    r"(morning|afternoon|evening|(?<=to)night)(?:'s)?\b"
)


def take_period(text: str, zone: tzinfo, event_days: Sequence[date]) -> tuple[Period, str]:
    """The period, and the lower-case text without it.

    A time with no day falls on the last of `event_days`: "after lunch" may be asked the next morning.
    """
    text = _EVERYTHING.sub(" ", _EVENT_DAY.sub(lambda match: str(_event_day(match, event_days)), text))
    if match := _RECENT.search(text):
        return _recent(match), _without(text, match)
    named = [(match, day) for match in _DAY.finditer(text) if (day := _day(match["day"], zone))]
    for match, _ in reversed(named):
        text = _without(text, match)
    hours, text = _take_hours(text)
    days = sorted(day for _, day in named)
    if named and named[0][0]["day"] == "last night":
        hours = hours or _PARTS_OF_DAY["evening"]
    if not days and not hours:
        return WHOLE_EVENT, text
    days = days or [event_days[-1]]
    first, last = day_period(days[0], zone), day_period(days[-1], zone)
    if first != last:
        return Period(f"{first.label} to {last.label}", first.since, last.until), text
    edge = named[0][0]["edge"] if named else None
    if hours:
        day, (start, end) = days[0], hours
        label = f"{first.label} {_hours_label(start, end)}"
        if edge == "since":
            return Period(f"since {first.label} {_clock(start)}", moment_of(day, zone, start)), text
        return Period(label, moment_of(day, zone, start), moment_of(day, zone, end)), text
    if edge in ("since", "after"):
        return Period(f"{edge} {first.label}", first.since if edge == "since" else first.until), text
    if edge:
        return Period(f"{edge} {first.label}", None, first.since if edge == "before" else first.until), text
    return first, text


def _event_day(match: re.Match[str], event_days: Sequence[date]) -> date:
    if spoken := match["number"]:
        number = max(int(_COUNTS.get(spoken, spoken)), 1)
    else:
        number = _ORDINALS.get(match["ordinal"], len(event_days))
    return event_days[:number][-1] + timedelta(days=max(number - len(event_days), 0))


def _without(text: str, match: re.Match[str]) -> str:
    return f"{text[: match.start()]} {text[match.end() :]}"


def _recent(match: re.Match[str]) -> Period:
    spoken = match["count"] or "1"
    count = {"half": 0.5, "half an": 0.5, "couple of": 2, "few": 3, **_COUNTS}.get(spoken) or (
        int(spoken) if spoken.isdigit() else 1
    )
    unit, seconds = {"h": ("hour", 3600), "m": ("minute", 60), "d": ("day", 86_400), "w": ("week", 604_800)}[
        match["unit"][0]
    ]
    amount = unit if count == 1 else f"half {unit}" if count < 1 else f"{count} {unit}s"
    return Period(f"in the last {amount}", time.time() - count * seconds)


def _day(words: str, zone: tzinfo) -> date | None:
    now = today(zone)
    if ago := {"day before yesterday": 2, "last night": 1}.get(words):
        return now - timedelta(days=ago)
    if not re.search(r"\d", words) or "-" in words:
        return parse_day(words, zone)
    try:
        day = dates.parse(f"{words} {now.year}").date()
        return day if day <= now + timedelta(days=31) else day.replace(year=now.year - 1)
    except ValueError:
        return None


def _take_hours(text: str) -> tuple[tuple[float, float] | None, str]:
    start, end, found, half = 0.0, 24.0, False, None
    if match := _PART.search(text):
        first, last = _PARTS_OF_DAY[match[2]]
        start, end = {"since": (first, 24), "after": (last, 24), "before": (0, first)}.get(
            match[1], (first, last)
        )
        text, found, half = _without(text, match), True, "am" if match[2] == "morning" else "pm"
    if match := _BETWEEN.search(text):
        start, end = _hour(match[1], half)[0], _hour(match[2], half)[0]
        if start >= end:
            start, end = (start - 12, end) if 12 < start < end + 12 else (start, min(end + 12, 24))
        return (start, end), _without(text, match)
    if match := _AT.search(text):
        start, end = _hour(match[1], half)[0], _hour(match[1], half)[0] + 1
        return (
            (start - 0.5, end - 0.5)
            if match[0].startswith("around") and "lunch" not in match[0]
            else (start, end)
        ), _without(text, match)
    for match in reversed(list(_EDGE.finditer(text))):
        begins, ends = _hour(match[2], half)
        if match[1] in ("after", "since", "past", "post", "later than"):
            start, end = ends, end if half == "am" or (end < 24 and not half) else 24
        else:
            end = begins
        text, found = _without(text, match), True
    return (start, end) if found else None, text


def _hour(words: str, half: str | None) -> tuple[float, float]:
    """When it begins and ends, which differ only for lunch."""
    if words.startswith("lunch"):
        return _LUNCH
    match = re.match(rf"({_NUMBER})(?:[:.h](\d\d))? ?([ap](?=\.?m))?", words)
    if match is None:
        return 12.0, 12.0
    hour = _COUNTS[match[1]] if match[1] in _COUNTS else int(match[1])
    half = f"{match[3]}m" if match[3] else half
    if hour <= 12 and half:
        hour = hour % 12 + 12 * (half == "pm")
    elif 0 < hour < 8 and not match[1].startswith("0"):  # No hall is open at three in the morning.
        hour += 12
    moment = min(hour + int(match[2] or 0) / 60, 24)
    return moment, moment


def _hours_label(start: float, end: float) -> str:
    if start <= 0:
        return f"before {_clock(end)}"
    return f"after {_clock(start)}" if end >= 24 else f"between {_clock(start)} and {_clock(end)}"


def _clock(hours: float) -> str:
    return "{:02}:{:02}".format(*divmod(round(hours * 60), 60))
