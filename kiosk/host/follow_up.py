"""Turning a visitor into a lead: consent in plain words, and an address that they have confirmed."""

from dataclasses import replace

from booth.contact import addresses, phones
from booth.events import Redacted
from kiosk.host.agreement import is_hedged
from kiosk.host.asking import Asking
from kiosk.host.floor import Floor
from kiosk.host.intents import Intent
from kiosk.host.reading import Reading
from kiosk.host.visit import Visit

_PART_OF_A_REPLY = (None, Intent.THANKS, Intent.FOLLOW_UP, Intent.MORE)


class FollowUp:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor

    def offer(self, visit: Visit, *, lead_in: str = "") -> None:
        """Asks for whichever of consent and an address is missing."""
        floor = self._floor
        visit.follow_up_due = False
        if not visit.consent:
            visit.times_asked_consent += 1
            floor.ask(visit, Asking("consent", floor.phrase("ask_consent")), lead_in=lead_in)
        elif not (visit.email or visit.phone):
            floor.ask(visit, Asking("address", floor.phrase("ask_address")), lead_in=lead_in)
        else:
            floor.say(visit, lead_in or floor.phrase("consent_given"))

    def withdraw(self, visit: Visit) -> None:
        self._record_consent(visit, False, self._floor.phrase("ask_consent"))

    def settle(self, visit: Visit, reading: Reading, asking: Asking | None) -> bool:
        """Stores what a yes or no decides, and says nothing. Returns whether it confirmed a read-back."""
        if asking and asking.topic == "consent" and reading.answer is not None:
            self._record_consent(visit, reading.answer, asking.wording)
        if (
            asking
            and asking.topic == "read_back"
            and reading.answer
            and reading.contact in (None, asking.draft)
        ):
            self._confirm(visit, asking)
            return True
        return False

    def take(self, visit: Visit, reading: Reading, asking: Asking | None) -> bool:
        """Whether the turn was about the follow-up, and has been answered."""
        topic = asking.topic if asking else None
        if topic == "consent" and reading.answer and visit.question_went_unheard:
            reading = replace(reading, answer=None)  # More likely a second yes to what came before.
        wants_more = bool(reading.question) or reading.intent not in _PART_OF_A_REPLY
        if self.settle(visit, reading, asking):
            visit.follow_up_due = not visit.consent
            if not wants_more:
                self.offer(visit, lead_in=self._floor.phrase("contact_kept"))
            return not wants_more
        if reading.contact:
            heard_as = (*(asking.heard_as if asking else ()), reading.text)
            self._read_back(visit, reading.contact, heard_as, at_once=not wants_more)
            return not wants_more
        if asking is None or topic not in ("consent", "address", "read_back"):
            return False
        if wants_more or (reading.intent and reading.answer is None):
            if topic == "read_back" and reading.answer is None and not asking.repeated:
                visit.unconfirmed = replace(asking, repeated=True)
            visit.follow_up_due = topic == "consent" and bool(reading.answer)
            return False
        return self._take_reply(visit, reading, asking)

    def _take_reply(self, visit: Visit, reading: Reading, asking: Asking) -> bool:
        floor = self._floor
        again = Asking("address", floor.phrase("ask_address_again"), heard_as=asking.heard_as)
        match asking.topic, reading.answer:
            case "consent", True:
                self.offer(visit, lead_in=floor.phrase("consent_given"))
            case "consent", False:
                floor.tell(visit, "consent_refused")
            case "address", False:
                floor.tell(visit, "no_problem")
            case "read_back", False:
                floor.ask(visit, again)
            case "consent", None if is_hedged(reading.text) and not asking.repeated:
                floor.ask(visit, replace(asking, repeated=True), lead_in=floor.phrase("yes_or_no"))
            case "consent", None if is_hedged(reading.text):
                floor.tell(visit, "no_problem")
            case "consent", None if reading.remark or reading.about or reading.naming:
                return False
            case "address", _ if not asking.repeated and not reading.naming:
                attempt = () if reading.is_bare else (reading.text,)
                floor.ask(visit, replace(again, repeated=True, heard_as=(*asking.heard_as, *attempt)))
            case _ if not asking.repeated and not reading.naming:
                floor.ask(visit, replace(asking, repeated=True))
            case _:
                return False
        return True

    def _read_back(self, visit: Visit, contact: str, heard_as: tuple[str, ...], *, at_once: bool) -> None:
        wording = self._floor.phrase("read_back", contact=contact)
        read_back = Asking("read_back", wording, contact, (*heard_as, contact))
        visit.unconfirmed = None if at_once else read_back
        if at_once:
            self._floor.ask(visit, read_back)
        if visit.current:
            visit.current.has_contact = True

    def _confirm(self, visit: Visit, asking: Asking) -> None:
        floor = self._floor
        is_address = "@" in asking.draft
        masked = (addresses.mask if is_address else phones.mask)(asking.draft)
        for text in asking.heard_as:
            floor.publish(Redacted, visit, text=text, masked=masked)
        floor.keep(visit, **{"email" if is_address else "phone": asking.draft})

    def _record_consent(self, visit: Visit, given: bool, wording: str) -> None:
        visit.asked.add("consent")
        self._floor.keep(visit, consent=given, consent_wording=wording, consent_at=self._floor.clock())
