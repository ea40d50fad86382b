"""Whether the speaker is somebody new, or somebody returning with a badge or visit code."""

import re
from collections import deque

from rapidfuzz import fuzz
from sqlalchemy import Connection, select

from booth.contact.badges import Badge
from booth.contact.names import same_name
from booth.events import LeaveReason, Via
from booth.store.tables.memory import memories
from booth.store.tables.visits import qualifications, visitors
from kiosk.host.intents import Intent
from kiosk.host.pleasantries import plain
from kiosk.host.reading import WISH_TOPICS, Reading
from kiosk.host.visit import Visit

_WRONG_CODES_A_MINUTE = 5
_MISHEARD_LIKENESS = 60
_NICKNAME_LIKENESS = 53  # Mike and Michael, but not Ben and Bella.
_TOO_SOON_FOR_A_STRANGER_S = 5
# What only the visitor who was talking could mean, or a request to hear the question again.
_STILL_UNDECIDED = (Intent.FORGET, Intent.NO_CONTACT, Intent.REPEAT, Intent.PAUSE, Intent.WHY_ASKED)


def sign_of_newcomer(visit: Visit, reading: Reading, via: Via) -> LeaveReason | None:
    naming = reading.naming
    if visit.abandoned:
        return "idle"
    if reading.intent is Intent.NEWCOMER:
        return "introduction"
    if doubt := visit.doubt:
        being_asked = visit.asking is not None and visit.asking.topic == "same_person"
        renamed = naming and not (visit.name and same_name(naming.name, visit.name))
        if being_asked and reading.answer and not renamed:
            return None
        if doubt.badge and (reading.answer is False or reading.intent not in _STILL_UNDECIDED):
            return "badge"
        late_reply = naming and naming.needs_context and not visit.name and not being_asked
        if naming and ((renamed and not late_reply) or reading.greeted):
            return "introduction"
        return doubt.cause if reading.greeted or (being_asked and reading.answer is False) else None
    if not naming or not visit.name or naming.is_correction or same_name(naming.name, visit.name):
        return None
    alike = _likeness(naming.name, visit.name) >= _MISHEARD_LIKENESS
    said_again = (
        visit.talking_names and not reading.greeted and (naming.needs_context or (alike and via == "voice"))
    )
    return None if said_again else "introduction"


def denies_name(visit: Visit, text: str) -> bool:
    name = re.escape(plain(visit.first_name or ""))
    return bool(
        name and re.search(rf"\b(?:i'm not|my name(?: is|'s)(?: not|n't)) {name}(?![\w'])", plain(text))
    )


def wears(visit: Visit, badge: Badge, quiet_s: float) -> bool | None:
    """Whether a badge that nobody has scanned yet belongs to the visitor who was talking. None means ask."""
    unclaimed = visit.doubt.badge if visit.doubt else None
    if visit.badge or visit.abandoned or unclaimed not in (None, badge):
        return False
    other_address = visit.email and badge.email and visit.email != badge.email
    if visit.name and badge.name:
        if same_name(visit.name, badge.name):
            return None if visit.doubt or other_address else True
        return None if _likeness(visit.name, badge.name) >= _NICKNAME_LIKENESS else False
    if other_address:
        return False
    known = visit.name or visit.email or visit.phone or visit.consent or visit.interests or visit.returning
    if visit.doubt:
        return None if known else False
    just_spoke = quiet_s < _TOO_SOON_FOR_A_STRANGER_S and not visit.returning
    return True if just_spoke or not (known or visit.findings) else None


def _likeness(name: str, other: str) -> float:
    return fuzz.ratio(name.split()[0].lower(), other.split()[0].lower())


def resume(db: Connection, visit: Visit) -> None:
    """Brings back what earlier visits settled, so that nothing is asked twice."""
    profile = db.execute(select(visitors).where(visitors.c.id == visit.visitor_id)).one()
    visit.name, visit.email, visit.phone, visit.consent = (
        profile.name,
        profile.email,
        profile.phone,
        profile.consent,
    )
    visit.returning = True
    if profile.consent is not None:
        visit.asked.add("consent")
    visit.asked.update(
        db.scalars(select(qualifications.c.question).where(qualifications.c.visitor_id == visit.visitor_id))
    )
    theirs = (memories.c.visitor_id == visit.visitor_id, memories.c.state == "active")
    wishes = select(memories.c.value).where(*theirs, memories.c.topic.in_(WISH_TOPICS))
    visit.interests = [value for value in db.scalars(wishes.order_by(memories.c.created_at)) if value]


class WrongCodes:
    """Limits guessing."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=_WRONG_CODES_A_MINUTE)

    def note(self, now: float) -> None:
        self._times.append(now)

    def too_many(self, now: float) -> bool:
        return len(self._times) == _WRONG_CODES_A_MINUTE and now - self._times[0] < 60
