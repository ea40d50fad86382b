"""Whose turn it is. Every input passes here before the dialogue sees it."""

import re
from dataclasses import replace

from booth.answers.knowledge import Finding
from booth.contact.badges import Badge
from booth.contact.keys import find_code, holder_of
from booth.contact.names import same_name
from booth.events import LeaveReason, Via
from kiosk.host.answering import Answering
from kiosk.host.asking import Asking
from kiosk.host.dialogue import Dialogue
from kiosk.host.floor import Floor
from kiosk.host.intents import Intent, find_intent
from kiosk.host.reading import Reading, read_turn
from kiosk.host.recognition import WrongCodes, denies_name, sign_of_newcomer, wears
from kiosk.host.threshold import Threshold
from kiosk.host.visit import Doubt, Exchange, Visit

_AFTERWORD_S = 8
_BADGE_SCANNED = "Badge scanned"
_CODE_GIVEN = "(a visit code)"


class Turnover:
    def __init__(self, floor: Floor, threshold: Threshold, dialogue: Dialogue, answering: Answering) -> None:
        self._floor, self._threshold, self._dialogue, self._answering = floor, threshold, dialogue, answering
        self._wrong_codes = WrongCodes()
        self._jargon = {word.casefold() for word in (floor.booth.name, *floor.booth.settings.vocabulary)}

    def read(self, text: str) -> Reading:
        visit = self._threshold.visit
        if visit is None:
            return read_turn(text)
        asking = visit.asking or (visit.doubt.suspended if visit.doubt else None)
        name_is_due = bool(not visit.name and asking and asking.topic == "name")
        expects_name = (visit.talking_names or name_is_due) and text.strip(
            " .!"
        ).casefold() not in self._jargon
        reading = read_turn(text, asking if name_is_due else visit.asking, talking_names=expects_name)
        if not reading.naming and denies_name(visit, text):
            just_named = not visit.doubt and visit.named_in == len(visit.exchanges)
            return replace(reading, intent=Intent.WRONG_NAME if just_named else Intent.NEWCOMER)
        return reading

    def take_words(self, text: str, via: Via, *, new_voice: bool | None = False) -> None:
        if (code := find_code(text)) and self._take_code(code, text, via):
            return
        threshold, visit = self._threshold, self._threshold.visit
        if visit and new_voice is None:
            self.cast_doubt(visit, Doubt("voice", visit.asking))
        reading = self.read(text)
        if visit is None:
            # "Thanks, bye" on the heels of a goodbye is not the next visitor.
            if text and reading.is_bare and self._floor.clock() - threshold.left_at < _AFTERWORD_S:
                return
            visit = threshold.begin()
        elif reason := "voice" if new_voice else sign_of_newcomer(visit, reading, via):
            self._welcome_newcomer(visit, reason, reading, via)
            return
        self._take(visit, reading, via)

    def take_badge(self, badge: Badge) -> None:
        floor, threshold, visit = self._floor, self._threshold, self._threshold.visit
        holder = self._holder("badge", badge.identity)
        if visit and (visit.visitor_id == holder or visit.badge == badge.identity):
            if visit.doubt and visit.doubt.wants_forgetting:
                threshold.forget(visit)
                return
            self._lift_doubt(visit)
        elif visit is None:
            visit = threshold.begin(holder)
        elif holder or (worn := wears(visit, badge, floor.clock() - floor.last_sound)) is False:
            visit = threshold.hand_over(visit, "badge", holder)
        elif worn is None:
            self._ask_who_wears(visit, badge)
            return
        caption = ", ".join(filter(None, [badge.name, badge.role, badge.company]))
        floor.hear(visit, f"Badge: {caption}" if caption else _BADGE_SCANNED, "badge", "control")
        _put_again(visit, visit.asking)
        if holder or visit.badge:
            visit.badge = badge.identity
            self._welcome_back(visit)
        else:
            self._welcome_wearer(visit, badge)

    def cast_doubt(self, visit: Visit, doubt: Doubt) -> None:
        visit.doubt = visit.doubt or doubt
        if visit.doubt is doubt:
            visit.asking = None

    def _ask_who_wears(self, visit: Visit, badge: Badge) -> None:
        """A badge unlocks the visit for good, so it must not join a stranger's."""
        doubt = visit.doubt or Doubt("badge", visit.asking)
        self.cast_doubt(visit, doubt)
        visit.veiled, doubt.badge = False, badge
        self._floor.hear(visit, _BADGE_SCANNED, "badge", "control")
        self._ask_same_person(visit, doubt)

    def _ask_same_person(self, visit: Visit, doubt: Doubt) -> None:
        doubt.asked = True
        self._floor.ask(visit, Asking("same_person", self._floor.phrase("ask_same_person")))

    def _welcome_wearer(self, visit: Visit, badge: Badge) -> None:
        self._threshold.give_badge(visit, badge)
        self._floor.tell(visit, "met" if badge.name else "badge_read", name=visit.first_name)

    def _take(self, visit: Visit, reading: Reading, via: Via) -> None:
        visit.veiled = False
        if not reading.text:
            self._floor.tell(visit, "invite" if visit.exchanges else "greeting")
            return
        doubt = visit.doubt
        if doubt and visit.asking and visit.asking.topic == "same_person" and reading.answer:
            self._confirm_identity(visit, doubt, reading, via)
            return
        exchange = self._floor.hear(visit, reading.text, via, reading.kind)
        if doubt and (reading.is_personal or (doubt.suspended and reading.is_bare and not reading.intent)):
            doubt.deferred = reading.text if reading.is_personal or doubt.keeps_reply else doubt.deferred
            doubt.wants_no_contact |= reading.intent is Intent.NO_CONTACT
            doubt.wants_forgetting |= reading.intent is Intent.FORGET
            self._ask_same_person(visit, doubt)
        else:
            self._act(visit, reading, exchange)

    def _act(self, visit: Visit, reading: Reading, exchange: Exchange) -> None:
        if reading.intent is Intent.FORGET:
            self._threshold.forget(visit)
        elif reading.intent is Intent.GOODBYE and not reading.contact:
            self._dialogue.take_parting_words(visit, reading, exchange)
            self._threshold.say_goodbye(visit)
        elif reading.intent is Intent.GOODBYE:
            self._dialogue.reply(visit, replace(reading, intent=None), exchange)
        else:
            still_unasked = visit.asking if visit.doubt else None
            self._dialogue.reply(visit, reading, exchange)
            visit.asking = visit.asking or still_unasked

    def _confirm_identity(self, visit: Visit, doubt: Doubt, reading: Reading, via: Via) -> None:
        floor = self._floor
        self._lift_doubt(visit)
        earlier = visit.findings
        self._threshold.vouch_for(visit, doubt.exchanges)
        exchange = floor.hear(visit, reading.text, via, reading.kind)
        floor.show_profile(visit)
        visit.asking, visit.owed = None, True
        last = doubt.exchanges[-1] if doubt.exchanges else None
        if doubt.wants_forgetting:
            self._threshold.forget(visit)
            return
        if doubt.badge:
            _put_again(visit, doubt.suspended)
            self._welcome_wearer(visit, doubt.badge)
        if doubt.deferred:
            visit.asking = doubt.suspended if doubt.keeps_reply else None
            self._act(visit, _deferred_turn(doubt, doubt.suspended), exchange)
        elif reading.question or reading.intent:
            self._act(visit, reading, exchange)
        elif last and (better := self._understood_anew(last, earlier)):
            self._answering.answer(visit, exchange, last.question, better)
        elif doubt.badge:
            return
        elif doubt.suspended and doubt.suspended.topic in ("consent", "address", "read_back"):
            floor.ask(visit, doubt.suspended)
        else:
            floor.tell(visit, "same_person")

    def _understood_anew(self, exchange: Exchange, earlier: list[Finding]) -> Finding | None:
        """Without the earlier turns, a follow-up such as "is that free?" could not be understood."""
        if exchange.finding is None or not exchange.question:
            return None
        finding = self._answering.look_up(exchange.question, earlier)
        return finding if finding.text not in ("", exchange.finding.text) else None

    def _welcome_newcomer(self, visit: Visit, reason: LeaveReason, first: Reading, via: Via) -> None:
        """The turn is read afresh, as it answers none of the last visitor's questions."""
        text, doubt = first.text, None if visit.abandoned else visit.doubt
        reading = read_turn(text, talking_names=first.naming is not None)
        if first.intent is Intent.NEWCOMER:
            reading = replace(reading, intent=first.intent)
        owned_up = bool(doubt and not reading.greeted and (not doubt.badge or reading.answer is False))
        deferred = _deferred_turn(doubt, None) if owned_up and doubt and doubt.deferred else None
        badge = doubt.badge if doubt else None
        if badge and badge.name and reading.naming and not same_name(badge.name, reading.naming.name):
            badge = None
        if doubt and badge:
            doubt.badge = None
        newcomer = self._threshold.hand_over(visit, reason, owned_up=owned_up)
        if badge:
            self._threshold.give_badge(newcomer, badge)
        only_no = reading.answer is False and not (reading.naming or reading.question or reading.intent)
        if deferred and deferred.is_personal:
            exchange = self._floor.hear(newcomer, text, via, reading.kind)
            self._act(newcomer, replace(deferred, naming=reading.naming or deferred.naming), exchange)
        elif only_no:
            self._floor.hear(newcomer, text, via, "control")
            newcomer.owed = True
            self._floor.tell(newcomer, "new_person")
        else:
            self._take(newcomer, reading, via)

    def _take_code(self, code: str, text: str, via: Via) -> bool:
        """Whether the turn was a try at a code. The code itself is never stored or captioned."""
        floor, threshold, visit = self._floor, self._threshold, self._threshold.visit
        limited = self._wrong_codes.too_many(floor.clock())
        holder = None if limited else self._holder("code", code)
        meant_as_code = re.search(r"\bcode\b", text, re.IGNORECASE) or len(re.sub(r"\W", "", text)) <= len(
            code
        )
        if holder is None and not meant_as_code:
            self._wrong_codes.note(floor.clock())
            return False
        beside_it = re.sub(r"(?:my |visit )*code(?: is)?|\S*\d\S*", ",", text, flags=re.IGNORECASE)
        wants_forgetting = find_intent(beside_it) is Intent.FORGET
        if visit is None:
            visit = threshold.begin(holder)
        elif holder == visit.visitor_id:
            wants_forgetting |= bool(visit.doubt and visit.doubt.wants_forgetting)
            self._lift_doubt(visit)
        elif holder:
            visit = threshold.hand_over(visit, "badge", holder)
        visit.veiled = False
        floor.hear(visit, _CODE_GIVEN, via, "control")
        if holder is None:
            if not limited:
                self._wrong_codes.note(floor.clock())
            floor.tell(visit, "too_many_codes" if limited else "unknown_code")
        elif wants_forgetting:
            threshold.forget(visit)
        else:
            visit.asking, visit.owed = None, True
            self._welcome_back(visit)
        return True

    def _welcome_back(self, visit: Visit) -> None:
        self._floor.show_profile(visit)
        self._floor.tell(
            visit, "welcome_back" if visit.name else "welcome_back_unnamed", name=visit.first_name
        )

    def _lift_doubt(self, visit: Visit) -> None:
        visit.doubt, visit.veiled, visit.abandoned = None, False, False

    def _holder(self, kind: str, key: str) -> str | None:
        with self._floor.ledger.store.read() as db:
            return holder_of(db, kind, key)


def _deferred_turn(doubt: Doubt, asking: Asking | None) -> Reading:
    if doubt.suspended and doubt.suspended.topic == "name":
        return read_turn(doubt.deferred or "", doubt.suspended, talking_names=True)
    return read_turn(doubt.deferred or "", asking)


def _put_again(visit: Visit, asking: Asking | None) -> None:
    """A scan answers no question, so one that the lead depends on comes again if it is still needed."""
    if asking and asking.topic in ("consent", "address"):
        visit.asked.discard(asking.topic)
        visit.follow_up_due |= asking.topic == "consent"
    elif asking and asking.topic == "read_back":
        visit.unconfirmed = asking
    visit.asking, visit.owed, visit.resting = None, True, False
