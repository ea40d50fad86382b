"""Arrivals and departures: opening a visit, and closing it so that nothing of it lingers."""

import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sqlalchemy import Connection, update

from booth import visits
from booth.brain.brain import Brain
from booth.contact.badges import Badge
from booth.contact.keys import add_key, new_code
from booth.errors import KioskError
from booth.events import LeaveReason, VisitorArrived, VisitorLeft
from booth.leads import after_visit
from booth.memory.forgetting import erase_visitor, move_turns, scrub
from booth.store.tables.base import new_id
from booth.store.tables.visits import turns
from kiosk.host.dialogue import Dialogue
from kiosk.host.floor import Floor
from kiosk.host.recognition import resume
from kiosk.host.visit import Exchange, Visit

_SCRUB_PATIENCE_S = 3
_log = logging.getLogger(__name__)


class Threshold:
    def __init__(self, floor: Floor, brain: Brain, dialogue: Dialogue) -> None:
        self._floor, self._brain, self._dialogue = floor, brain, dialogue
        self._afterwards = ThreadPoolExecutor(max_workers=1, thread_name_prefix="after-visit")
        self.visit: Visit | None = None
        self.left_at = 0.0

    def begin(self, returning: str | None = None) -> Visit:
        visitor_id, visit_id, now = returning or new_id(), new_id(), self._floor.clock()
        visit = Visit(visitor_id, visit_id, self._brain.open(visitor_id, visit_id))
        if returning:
            with self._floor.ledger.store.read() as db:
                resume(db, visit)

        def write(db: Connection) -> None:
            visits.add_visitor(db, visitor_id, at=now)
            visits.begin_visit(db, visitor_id, at=now, visit_id=visit_id)

        self._floor.write(visit, write)
        self.visit = visit
        self._floor.publish(VisitorArrived, visit)
        return visit

    def hand_over(
        self, visit: Visit, reason: LeaveReason, returning: str | None = None, *, owned_up: bool = False
    ) -> Visit:
        """Ends the visit and begins the next, which takes the turns that were in doubt.

        Personal ones go only to a newcomer who `owned_up`, by answering the question of who they are.
        """
        doubt, theirs = visit.doubt, []
        if doubt and not visit.abandoned and (owned_up or not doubt.deferred):
            theirs = doubt.exchanges
            doubt.wants_forgetting = doubt.wants_no_contact = False
        self.end(visit, reason)
        newcomer = self.begin(returning)
        if theirs:
            ids = [turn for exchange in theirs for turn in exchange.turn_ids]
            self._floor.write(newcomer, lambda db: move_turns(db, ids, newcomer.visitor_id, newcomer.id))
            self.vouch_for(newcomer, theirs)
        return newcomer

    def vouch_for(self, visit: Visit, exchanges: list[Exchange]) -> None:
        """Turns that were in doubt are known to be this visitor's."""
        visit.exchanges += exchanges

        def write(db: Connection) -> None:
            for exchange in exchanges:
                db.execute(update(turns).where(turns.c.id == exchange.turn_id).values(kind=exchange.kind))

        self._floor.write(visit, write)

    def give_badge(self, visit: Visit, badge: Badge) -> None:
        """An address or number that the visitor has confirmed is kept over the badge's."""
        visit.badge, now = badge.identity, self._floor.clock()
        self._floor.write(visit, lambda db: add_key(db, visit.visitor_id, "badge", badge.identity, at=now))
        confirmed = {"email": visit.email, "phone": visit.phone}
        if details := {key: value for key, value in badge.details.items() if not confirmed.get(key)}:
            self._floor.keep(visit, **details)

    def say_goodbye(self, visit: Visit) -> None:
        floor = self._floor
        farewell = floor.phrase("goodbye")
        if visit.doubt:  # A stranger must get neither the name nor the code.
            floor.say(visit, farewell)
            self.end(visit, "goodbye", farewell=farewell)
            return
        code, now = new_code(), floor.clock()
        floor.write(visit, lambda db: add_key(db, visit.visitor_id, "code", code, at=now))
        floor.say(visit, floor.phrase("goodbye_by_name", name=visit.first_name) if visit.name else farewell)
        floor.show(visit, floor.phrase("visit_code", code=code))
        self.end(visit, "goodbye", farewell=farewell, code=code)

    def forget(self, visit: Visit, *, aloud: bool = True) -> None:
        floor = self._floor
        had_said_more = (
            visit.returning or len(visit.exchanges) + len(visit.doubt.exchanges if visit.doubt else ()) > 1
        )
        floor.ledger.drop(visit.visitor_id)
        floor.write(visit, lambda db: erase_visitor(db, visit.visitor_id, by="visitor"))
        try:
            scrub(floor.ledger.store, patience_s=_SCRUB_PATIENCE_S)
            erased = not floor.ledger.is_behind
        except KioskError:  # Upkeep finishes it.
            erased = False
        key = "forgetting_delayed" if not erased else "forgotten" if had_said_more else "nothing_to_forget"
        if aloud:
            floor.announce(visit, floor.phrase(key))
        self._leave(visit, "forgotten", farewell=floor.phrase(key) if aloud else "")

    def end(self, visit: Visit, reason: LeaveReason, *, farewell: str = "", code: str | None = None) -> None:
        if not farewell:
            self._floor.hush()
        if visit.doubt and visit.doubt.wants_forgetting:  # Unanswered, the wish to be forgotten stands.
            self.forget(visit, aloud=False)
            return
        if visit.doubt and visit.doubt.wants_no_contact:
            self._dialogue.follow_up.withdraw(visit)
        now = self._floor.clock()
        self._dialogue.calls.close(visit)
        self._floor.write(visit, lambda db: visits.end_visit(db, visit.id, reason, at=now))
        self._leave(visit, reason, farewell=farewell, code=code)
        self._floor.ledger.once_written(
            partial(self._afterwards.submit, self._follow_through, visit.visitor_id)
        )
        if (
            visit.doubt and visit.doubt.badge and visit.doubt.badge.details
        ):  # Unclaimed, it is a lead of its own.
            wearer = self.begin()
            self.give_badge(wearer, visit.doubt.badge)
            self.end(wearer, reason)

    def close(self) -> None:
        self._afterwards.shutdown()

    def _leave(self, visit: Visit, reason: LeaveReason, *, farewell: str, code: str | None = None) -> None:
        self.visit, self.left_at = None, self._floor.clock() if farewell else 0
        visit.conversation.close()
        self._floor.publish(VisitorLeft, visit, reason=reason, farewell=farewell, visit_code=code)
        self._dialogue.suggest(None)

    def _follow_through(self, visitor_id: str) -> None:
        try:
            after_visit(self._floor.booth, visitor_id)
        except Exception:
            _log.exception("Rating a lead failed")
