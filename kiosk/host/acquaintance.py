"""Getting to know the visitor: one short question at a time, after the answer, and never twice."""

from sqlalchemy import insert

from booth.contact.addresses import find_address
from booth.contact.phones import find_phone
from booth.memory import records
from booth.store.tables.base import new_id
from booth.store.tables.memory import memories
from booth.store.tables.visits import qualifications
from kiosk.host.asking import Asking
from kiosk.host.floor import Floor
from kiosk.host.follow_up import FollowUp
from kiosk.host.reading import Reading
from kiosk.host.visit import Exchange, Visit

_FACTS_RECITED = 5


class Acquaintance:
    def __init__(self, floor: Floor, follow_up: FollowUp) -> None:
        self._floor, self._follow_up = floor, follow_up

    def ask_next(self, visit: Visit) -> None:
        floor, settings = self._floor, self._floor.booth.settings.visit
        may_offer = settings.offer_follow_up and "consent" not in visit.asked
        lacks_address = visit.consent and not (visit.email or visit.phone) and "address" not in visit.asked
        lacks_consent = (visit.email or visit.phone) and visit.consent is None and not visit.badge
        worth_another_try = lacks_consent and visit.times_asked_consent < 2
        qualifying = [question for question in settings.qualifying_questions if question not in visit.asked]
        if visit.unconfirmed:
            floor.ask(visit, visit.unconfirmed)
            visit.unconfirmed = None
        elif lacks_address or (visit.follow_up_due and (may_offer or worth_another_try)):
            self._follow_up.offer(visit)
        elif visit.resting:
            return
        elif not visit.name and "name" not in visit.asked:
            floor.ask(visit, Asking("name", floor.phrase("ask_name")))
        elif not visit.interests and "interest" not in visit.asked:
            floor.ask(visit, Asking("interest", floor.phrase("ask_interest")))
        elif not any(exchange.question for exchange in visit.exchanges) and "invite" not in visit.asked:
            visit.asked.add("invite")
            floor.tell(visit, "invite")
        elif qualifying:
            floor.ask(visit, Asking("qualifying", qualifying[0]))
        elif may_offer:
            self._follow_up.offer(visit)

    def take_name(self, visit: Visit, reading: Reading, exchange: Exchange) -> str | None:
        """Keeps a name that the turn gives, and returns the line that reads it back."""
        if reading.naming is None:
            return None
        name, earlier = reading.naming.name, visit.name
        if earlier and len(name.split()) == 1:
            name = " ".join([name, *earlier.split()[1:]])
        self._floor.keep(visit, name=name)
        visit.named_in = len(visit.exchanges)
        if earlier and name != earlier:
            return self._floor.phrase("name_corrected", name=name)
        if exchange.via == "voice":
            return self._floor.phrase("met_by_ear", name=name)
        return self._floor.phrase("met", name=visit.first_name)

    def dispute_name(self, visit: Visit) -> None:
        self._floor.keep(visit, name=None)
        self._floor.ask(visit, Asking("name", self._floor.phrase("spell_name")))

    def take_qualification(self, visit: Visit, asking: Asking, exchange: Exchange) -> None:
        row = {"id": new_id(), "visitor_id": visit.visitor_id, "turn_id": exchange.turn_id}
        row |= {"question": asking.wording, "answer": exchange.text}
        self._floor.write(
            visit, lambda db: db.execute(insert(qualifications).values(**row, created_at=exchange.at))
        )

    def recite(self, visit: Visit) -> None:
        """What the visitor has told the kiosk. Their address is never said."""
        with self._floor.ledger.store.read() as db:
            theirs = (memories.c.visitor_id == visit.visitor_id, memories.c.state == "active")
            known = [row.content for row in records.find(db, *theirs, memories.c.topic != "name")]
        known = [fact for fact in known if not (find_address(fact) or find_phone(fact, expected=True))]
        known = known or [f"Interested in {interest}" for interest in visit.interests]
        stated = [fact for fact in known if not fact.startswith("Asked ")]
        facts = [_to_you(fact) for fact in (stated or known)[-_FACTS_RECITED:]]
        name = self._floor.phrase("your_name", name=visit.name) if visit.name else ""
        told = self._floor.phrase("about_you", facts="; ".join(facts)) if facts else ""
        contact = self._floor.phrase("have_contact") if visit.email or visit.phone else ""
        recital = " ".join(filter(None, [name, told, contact]))
        self._floor.say(visit, recital or self._floor.phrase("nothing_about_you"))


def _to_you(memory: str) -> str:
    """Memories are worded about the visitor: "Works at Acme" becomes "you work at Acme"."""
    verb, _, rest = memory.rstrip(".").partition(" ")
    irregular = {"Is": "are", "Was": "were", "Has": "have", "Does": "do", "Interested": "are interested"}
    if verb in irregular or verb.endswith(("s", "ed")):
        return f"you {irregular.get(verb) or verb.lower().removesuffix('s')} {rest}"
    return f"“{memory}”"
