"""Leads: visitors who left a way to reach them or agreed to a follow-up, merged by e-mail address."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, or_, select

from booth.folder import Booth
from booth.insights.interests import IS_INTEREST, topic_names
from booth.insights.labelling import label_new_turns
from booth.insights.people import Person, read_people
from booth.insights.periods import WHOLE_EVENT, Period
from booth.insights.words import plain
from booth.leads.rating import CALLED_A_HUMAN, RATINGS, Rating, rate
from booth.leads.writing import draft_follow_up, read_exchanges, summarise
from booth.memory import audit
from booth.store.tables.owners import turn_topics
from booth.store.tables.visits import human_calls, visitors, visits

_IS_LEAD = or_(visitors.c.email != "", visitors.c.phone != "", visitors.c.consent.is_(True))


@dataclass(slots=True)  # Not frozen, which makes thousands of them three times as slow to build.
class Lead:
    id: str
    """The first of `visitor_ids`."""
    visitor_ids: tuple[str, ...]
    name: str | None
    company: str | None
    role: str | None
    email: str | None
    phone: str | None
    consent: bool | None
    consent_wording: str | None
    consent_at: float | None
    rating: Rating
    reason: str
    interests: tuple[str, ...]
    questions: int
    visited_at: tuple[float, ...]
    # Filled by `write_up`, since they need the transcripts.
    summary: str = ""
    draft: str = ""
    qualifications: dict[str, str] = field(default_factory=dict)

    @property
    def first_seen(self) -> float:
        return self.visited_at[0]

    @property
    def last_seen(self) -> float:
        return self.visited_at[-1]


def list_leads(
    booth: Booth,
    period: Period = WHOLE_EVENT,
    *,
    rating: str | None = None,
    consented: bool = False,
    containing: str = "",
) -> list[Lead]:
    """Hottest first, then latest. Pass those that you show through `write_up`."""
    label_new_turns(booth)
    with booth.store.read() as db:
        leads = _read_leads(db)
    wanted = plain(containing.strip())
    return [
        lead
        for lead in leads
        if any(moment in period for moment in lead.visited_at)
        and rating in (None, "", lead.rating)
        and (lead.consent or not consented)
        and (not wanted or wanted in _searchable(lead))
    ]


def lead_of(booth: Booth, visitor_id: str) -> Lead | None:
    label_new_turns(booth)
    address = func.lower(func.trim(visitors.c.email))
    with booth.store.read() as db:
        own = db.scalar(select(address).where(visitors.c.id == visitor_id))
        return next(iter(_read_leads(db, address == own if own else visitors.c.id == visitor_id)), None)


def write_up(booth: Booth, leads: Sequence[Lead], *, by: str, action: str = "read leads") -> list[Lead]:
    """The same leads with their summary, draft follow-up and qualifying answers. Audited as a read."""
    visitor_ids = [visitor_id for lead in leads for visitor_id in lead.visitor_ids]
    if not visitor_ids:
        return []
    audit.log_read(booth.store, by, action, visitor_ids)
    said = read_exchanges(booth, visitor_ids)
    written = []
    for lead in leads:
        exchanges = [exchange for visitor in lead.visitor_ids for exchange in said.exchanges[visitor]]
        answers = {q: a for visitor in lead.visitor_ids for q, a in said.qualifications[visitor].items()}
        draft = draft_follow_up(booth.name, lead.name, lead.interests, exchanges) if lead.consent else ""
        summary = summarise(lead.interests, exchanges, answers)
        written.append(replace(lead, summary=summary, draft=draft, qualifications=answers))
    return written


def as_json(lead: Lead) -> dict[str, Any]:
    return asdict(lead)


@dataclass
class _Marks:
    """What one person's turns were labelled with, over all their visits."""

    interests: dict[str, None] = field(default_factory=dict)
    signals: set[str] = field(default_factory=set)
    questions: int = 0


def _read_leads(db: Connection, which: ColumnElement[bool] = _IS_LEAD) -> list[Lead]:
    chosen = select(visitors.c.id).where(_IS_LEAD, which)
    people: defaultdict[str, list[Person]] = defaultdict(list)
    for person in read_people(db, _IS_LEAD, which):
        people[person.lead_key].append(person)
    marks: dict[str, _Marks] = {}
    for rows in people.values():
        marks |= dict.fromkeys([row.id for row in rows], _Marks())

    topic_of = topic_names(db)
    topics = turn_topics.c
    # One row a visitor: a row for each label takes longer to fetch than all the rest of this.
    labels = select(
        topics.visitor_id,
        func.count().filter(topics.kind == "question"),
        func.group_concat(topics.label, "\n").filter(topics.kind == "signal"),
        func.group_concat(topics.key, "\n").filter(IS_INTEREST),
    )
    labels = labels.where(topics.visitor_id.in_(chosen)).group_by(topics.visitor_id)
    for visitor_id, questions, signals, keys in db.execute(
        labels.order_by(func.min(topics.created_at))
    ).all():
        theirs = marks[visitor_id]
        theirs.questions += questions
        theirs.signals.update(signals.split("\n") if signals else ())
        theirs.interests.update((topic_of[key], None) for key in (() if keys is None else keys.split("\n")))
    for visitor_id in marks.keys() & set(db.scalars(select(human_calls.c.visitor_id))):
        marks[visitor_id].signals.add(CALLED_A_HUMAN)
    times: defaultdict[str, list[float]] = defaultdict(list)
    began = select(visits.c.visitor_id, visits.c.started_at).where(visits.c.visitor_id.in_(chosen))
    for visitor_id, started_at in db.execute(began).all():
        times[visitor_id].append(started_at)

    leads = [
        _merged(rows, marks[rows[0].id], [at for row in rows for at in times[row.id] or [row.created_at]])
        for rows in people.values()
    ]
    return sorted(leads, key=lambda lead: (RATINGS.index(lead.rating), -lead.last_seen))


def _merged(rows: Sequence[Person], marks: _Marks, times: Collection[float]) -> Lead:
    details = rows[0] if len(rows) == 1 else _latest(rows)
    rating, reason = rate(
        consent=details.consent,
        signals=frozenset(marks.signals),
        questions=marks.questions,
        interests=len(marks.interests),
    )
    return Lead(
        id=details.id,
        visitor_ids=tuple(row.id for row in rows),
        name=details.name or None,
        company=details.company or None,
        role=details.role or None,
        email=details.email or None,
        phone=details.phone or None,
        consent=details.consent,
        consent_wording=details.consent_wording,
        consent_at=details.consent_at,
        rating=rating,
        reason=reason,
        interests=tuple(marks.interests),
        questions=marks.questions,
        visited_at=tuple(sorted(times)),
    )


def _latest(rows: Sequence[Person]) -> Person:
    """The latest detail wins, and so does the latest answer about a follow-up, be it yes or no."""

    def latest(detail: str) -> str | None:
        return next((value for row in reversed(rows) if (value := getattr(row, detail))), None)

    answered = [row for row in rows if row.consent is not None]
    return max(answered, key=lambda row: row.answered_at, default=rows[0])._replace(
        id=rows[0].id,
        name=_fullest([row.name for row in rows if row.name]),
        company=latest("company"),
        role=latest("role"),
        email=latest("email"),
        phone=latest("phone"),
    )


def _fullest(names: Sequence[str]) -> str | None:
    """The latest name, unless an earlier one only adds to it, as "Ana Li" does to "Ana"."""
    if len(names) < 2:
        return names[0] if names else None
    last = set(plain(names[-1]).split())
    return max((name for name in reversed(names) if last <= set(plain(name).split())), key=len)


def _searchable(lead: Lead) -> str:
    details = (lead.name, lead.company, lead.role, lead.email, lead.phone, *lead.interests)
    return plain(" ".join(filter(None, details)))
