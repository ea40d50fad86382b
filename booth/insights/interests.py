"""Who was interested in what."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from booth.insights.periods import WHOLE_EVENT, Period
from booth.store.tables.owners import turn_topics

IS_INTEREST = turn_topics.c.kind.in_(("subject", "alike", "phrase"))
_FEW_VISITORS = 100
_SHORTEST_PHRASE = 4


@dataclass(frozen=True)
class Interest:
    topic: str
    visitors: frozenset[str]

    @property
    def count(self) -> int:
        return len(self.visitors)


def top_interests(
    db: Connection, period: Period = WHOLE_EVENT, *, among: Collection[str] | None = None
) -> list[Interest]:
    """Most visitors first. A visitor counts once for an interest, however often they raised it."""
    topic_of = topic_names(db)
    raised = select(turn_topics.c.key, func.json_group_array(turn_topics.c.visitor_id))
    raised = raised.where(IS_INTEREST, period.holds(turn_topics.c.created_at)).group_by(turn_topics.c.key)
    if among is not None and len(among) <= _FEW_VISITORS:
        raised = raised.where(turn_topics.c.visitor_id.in_(among))
    visitors: defaultdict[str, set[str]] = defaultdict(set)
    for key, ids in db.execute(raised).all():
        visitors[topic_of[key]].update(one for one in json.loads(ids) if among is None or one in among)
    interests = [Interest(topic, frozenset(who)) for topic, who in visitors.items() if who]
    return sorted(interests, key=lambda interest: (-interest.count, interest.topic.casefold()))


def topic_names(db: Connection) -> dict[str, str]:
    """The topic of each key. A visitor's phrase that holds a subject or a shorter phrase counts as that."""
    columns = (turn_topics.c.key, turn_topics.c.kind, turn_topics.c.label)
    spellings: defaultdict[str, Counter[tuple[bool, str]]] = defaultdict(Counter)
    for key, kind, label, count in db.execute(
        select(*columns, func.count()).where(IS_INTEREST).group_by(*columns)
    ).all():
        spellings[key][kind != "phrase", label] += count
    best = {key: max(seen, key=lambda one: (one[0], seen[one], one[1])) for key, seen in spellings.items()}
    subjects_with: defaultdict[str, list[str]] = defaultdict(list)
    for key, (is_subject, _) in best.items():
        if key and (is_subject or len(key) >= _SHORTEST_PHRASE):
            subjects_with[key.split()[0]].append(key)
    names: dict[str, str] = {}
    for key, (is_subject, label) in sorted(best.items(), key=lambda item: len(item[0])):
        words = set(key.split())
        held = [other for word in words for other in subjects_with[word] if words > set(other.split())]
        closest = max(held, key=lambda other: (best[other][0], len(other), other), default=None)
        names[key] = label if is_subject or closest is None else names[closest]
    return names
