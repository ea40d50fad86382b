"""A day of invented visits."""

import random
import re
import time

from sqlalchemy import exists, func, select

from booth.demo import cast
from booth.demo.visit import LONGEST_VISIT_S, InventedVisit, Known
from booth.documents.answer_file import read_answer_file
from booth.folder import Booth
from booth.insights.labelling import label_new_turns
from booth.insights.periods import day_period, moment_of, today
from booth.memory import shared
from booth.memory.control import list_memories
from booth.memory.upkeep import Upkeep
from booth.paths import DEMO_FOLDER
from booth.store.tables import visits as tables
from booth.textfiles import read_text

_VISITS_PER_TRANSACTION = 100


def prepare_today(booth: Booth) -> None:
    """Fills today unless it has visits, so that what the owner changed since is still there."""
    period = day_period(today(booth.timezone), booth.timezone)
    with booth.store.read() as db:
        has_visits = db.scalar(select(exists().where(period.holds(tables.visits.c.started_at))))
    if not has_visits:
        fill(booth, seed=today(booth.timezone).toordinal())
    Upkeep(booth).drain()
    if not has_visits:
        for need in [one for one in list_memories(booth.store, by="demo") if one.topic == "needs"][:1]:
            shared.propose(booth.store, need.id, by="demo")


def fill(booth: Booth, visitors: int = 120, seed: int = 0) -> list[str]:
    """Adds today's visits, all in the past, and returns the visitors' ids. Upkeep draws their memories."""
    chance = random.Random(seed)
    now = time.time()
    arrivals = _arrivals(chance, visitors, midnight=moment_of(today(booth.timezone), booth.timezone), now=now)
    known = _known_answers()
    with booth.store.read() as db:
        earlier = db.scalar(select(func.count()).select_from(tables.visitors)) or 0
    visitor_ids: list[str] = []
    for start in range(0, visitors, _VISITS_PER_TRANSACTION):
        with booth.store.write() as db:
            for started_at in arrivals[start : start + _VISITS_PER_TRANSACTION]:
                visit = InventedVisit(db, chance, started_at, latest=now)
                visitor_ids.append(visit.visitor_id)
                visit.play(known, booth.settings.visit.qualifying_questions, earlier + len(visitor_ids))
    label_new_turns(booth)
    return visitor_ids


def _arrivals(chance: random.Random, count: int, *, midnight: float, now: float) -> list[float]:
    """Nine to five if that has passed, or else as many of today's hours as have."""
    closes = min(max(now - LONGEST_VISIT_S, (midnight + now) / 2), midnight + 17 * 3600)
    opens = max(midnight, closes - len(cast.CROWD) * 3600)
    hours = chance.choices(range(len(cast.CROWD)), cast.CROWD, k=count)
    return sorted(opens + (closes - opens) * (hour + chance.random()) / len(cast.CROWD) for hour in hours)


def _known_answers() -> list[Known]:
    pairs = read_answer_file(read_text(DEMO_FOLDER / "answers.md")).pairs
    return [Known(pair.questions, re.sub(r"\[(.+?)\]\(.+?\)", r"\1", pair.answer)) for pair in pairs]
