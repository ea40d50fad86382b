"""Visitors' details, and finding a visitor by what the owner remembers of them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA
from sqlalchemy import ColumnElement, Connection, select

from booth.insights.prose import called, short_id
from booth.insights.words import plain
from booth.store.tables.visits import visitors
from booth.words import WORD

CONSENT = {
    True: "agreed to a follow-up",
    False: "declined a follow-up",
    None: "has not agreed to a follow-up",
}

_SHORTEST_ID = 6
_SIMILAR_NAME = 80


class Person(NamedTuple):
    id: str
    created_at: float
    name: str | None
    company: str | None
    role: str | None
    email: str | None
    phone: str | None
    consent: bool | None
    consent_wording: str | None
    consent_at: float | None

    @property
    def lead_key(self) -> str:
        """Visitors who gave the same address are one lead."""
        return (self.email or "").strip().lower() or self.id

    @property
    def answered_at(self) -> float:
        return self.consent_at or self.created_at

    @property
    def title(self) -> str:
        return called(self.id, self.name, self.company)

    @property
    def citation(self) -> str:
        """Follows the title, so that two visitors of one name can be told apart."""
        return f" · {short_id(self.id)}" if self.name else ""


def read_people(db: Connection, *conditions: ColumnElement[bool]) -> list[Person]:
    """Oldest first, as stored."""
    found = select(*visitors.c[Person._fields]).where(*conditions).order_by(visitors.c.created_at)
    return list(map(Person._make, db.execute(found).all()))


def everyone(db: Connection) -> dict[str, Person]:
    """Oldest first, with no consent that has since been withdrawn."""
    people = {person.id: person for person in read_people(db)}
    return people | {one: people[one]._replace(consent=False) for one in who_declined(db)}


def who_declined(db: Connection) -> set[str]:
    """Those whose follow-up was last answered with a no, on their own visit or another with their address."""
    answered = sorted(read_people(db, visitors.c.consent.is_not(None)), key=lambda one: one.answered_at)
    latest = {one.lead_key: one.consent for one in answered}
    return {one.id for one in answered if not latest[one.lead_key]}


def words_of(text: str | None) -> list[str]:
    return WORD.findall(plain(text or ""))


def find_people(people: Collection[Person], reference: str, *, or_alike: bool = True) -> list[Person]:
    """By id, the start of one, address, name or company; failing those, by a name that is spelt alike."""
    wanted = plain(reference.strip()).removeprefix("visitor ").strip("#\"' ")
    asked = set(words_of(wanted)) - {"from", "at", "of"}
    if not asked:
        return []
    tests = (
        lambda person: wanted in (person.id, (person.email or "").lower()),
        lambda person: len(wanted) >= _SHORTEST_ID and person.id.startswith(wanted),
        lambda person: asked <= set(words_of(person.name)),
        lambda person: asked <= {*words_of(person.name), *words_of(person.company)},
        lambda person: or_alike and all(_resembles(word, words_of(person.name)) for word in asked),
    )
    return next((found for test in tests if (found := [one for one in people if test(one)][::-1])), [])


def _resembles(word: str, names: Iterable[str]) -> bool:
    return any(
        fuzz.ratio(word, name) >= _SIMILAR_NAME
        or (len(word) > 3 and OSA.distance(word, name) == 1)
        or (len(word) > 2 and name.startswith(word))
        for name in names
    )
