"""A day at the booth on one page."""

from collections import Counter
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

from booth.answers.questions import QuestionGroup, open_questions
from booth.folder import Booth
from booth.insights.filing import file_by_meaning
from booth.insights.interests import Interest, top_interests
from booth.insights.periods import Period, parse_period
from booth.insights.traffic import Traffic, measure_traffic
from booth.leads.listing import Lead, list_leads
from booth.leads.rating import RATINGS
from booth.memory import audit

_INTERESTS = 20
_FOLLOW_UPS = 20


@dataclass(frozen=True)
class Digest:
    booth: str
    period: Period
    traffic: Traffic
    leads: list[Lead]
    """Hottest first, and not written up."""
    interests: list[Interest]
    unanswered: list[QuestionGroup]

    @property
    def ratings(self) -> dict[str, int]:
        counts = Counter(lead.rating for lead in self.leads)
        return {rating: counts[rating] for rating in RATINGS}

    @property
    def follow_up(self) -> list[Lead]:
        """Those who agreed to be contacted."""
        return [lead for lead in self.leads if lead.consent]


def make_digest(booth: Booth, day: str | date | Period = "today") -> Digest:
    """`day` is today, yesterday, all, a weekday or a date."""
    period = day if isinstance(day, Period) else parse_period(day, booth.timezone)
    leads = list_leads(booth, period)
    with booth.store.read() as db:
        traffic = measure_traffic(db, period, booth.timezone)
        interests = top_interests(db, period)[:_INTERESTS]
    unanswered = open_questions(booth, period.since, period.until)
    return Digest(booth.name, period, traffic, leads, interests, unanswered)


def read_digest(booth: Booth, day: str | date, *, by: str) -> Digest:
    """The digest for a view that shows whom to follow up, which makes it an audited read."""
    file_by_meaning(booth)
    digest = make_digest(booth, day)
    audit.log_read(booth.store, by, "digest", [lead.id for lead in digest.follow_up[:_FOLLOW_UPS]])
    return digest


def digest_json(digest: Digest) -> dict[str, Any]:
    contact = ("id", "name", "company", "email", "phone", "rating", "reason")
    return {
        "booth": digest.booth,
        "period": asdict(digest.period),
        **asdict(digest.traffic),
        "leads": len(digest.leads),
        "consented": len(digest.follow_up),
        "ratings": digest.ratings,
        "interests": [{"topic": interest.topic, "count": interest.count} for interest in digest.interests],
        "follow_up": [
            {key: getattr(lead, key) for key in contact} for lead in digest.follow_up[:_FOLLOW_UPS]
        ],
        "unanswered": [{"question": group.question, "count": group.count} for group in digest.unanswered],
    }
