"""Choosing the reply to a turn, once it is settled whose turn it is."""

from dataclasses import replace

from booth.answers.knowledge import Finding, Knowledge
from booth.events import Suggestions
from kiosk.host.acquaintance import Acquaintance
from kiosk.host.answering import Answering
from kiosk.host.asking import Asking
from kiosk.host.floor import Floor
from kiosk.host.follow_up import FollowUp
from kiosk.host.human import HumanCalls
from kiosk.host.intents import Intent
from kiosk.host.pleasantries import plain
from kiosk.host.reading import Reading
from kiosk.host.small_talk import OPEN_TALK, small_talk_topic
from kiosk.host.visit import Exchange, Visit

_MAX_KEYWORDS = 6
_MAX_BARE_KEYWORDS = 2
_FACTUAL_SMALL_TALK = ("who_i_am", "what_i_do")


class Dialogue:
    def __init__(self, floor: Floor, knowledge: Knowledge, answering: Answering) -> None:
        self._floor, self._knowledge, self._answering = floor, knowledge, answering
        self.follow_up = FollowUp(floor)
        self._acquaintance = Acquaintance(floor, self.follow_up)
        self.calls = HumanCalls(floor, self.follow_up)

    def reply(self, visit: Visit, reading: Reading, exchange: Exchange) -> None:
        asking, visit.asking = visit.asking, None
        visit.owed, visit.resting = True, False
        if reading.intent is Intent.REPEAT:
            self._repeat(visit, exchange, asking)
            return
        if reading.intent in (Intent.PAUSE, Intent.WHY_ASKED) and not reading.naming:
            self._keep_open(visit, asking, explain=reading.intent is Intent.WHY_ASKED)
            return
        met = self._acquaintance.take_name(visit, reading, exchange)
        visit.interests += reading.interests
        if met and (reading.contact or reading.intent):
            self._floor.say(visit, met)
        if reading.intent is not Intent.NO_CONTACT and self.follow_up.take(visit, reading, asking):
            return
        if reading.intent:
            visit.resting = asking is not None
            self._act(visit, reading.intent, exchange)
        elif asking and asking.topic == "qualifying" and _answers_freely(reading):
            self._acquaintance.take_qualification(visit, asking, exchange)
            self._floor.tell(visit, "noted")
            self._answer_keywords(visit, reading, exchange, asking)
        else:
            self._talk(visit, reading, exchange, asking, met)

    def take_parting_words(self, visit: Visit, reading: Reading, exchange: Exchange) -> None:
        """A goodbye may also answer the open question: "Yes, that's right. Bye!"."""
        self._acquaintance.take_name(visit, reading, exchange)
        self.follow_up.settle(visit, reading, visit.asking)

    def add_to_reply(self, visit: Visit) -> None:
        """The host's own additions, one each time: the notice, then at most one question."""
        floor = self._floor
        if not visit.noticed and not visit.asking:
            visit.noticed = True
            floor.tell(visit, "notice")
            return
        visit.owed = False
        if visit.asking:
            return
        if visit.doubt and not visit.doubt.asked:
            visit.doubt.asked = True
            floor.ask(visit, Asking("same_person", floor.phrase("ask_same_person")))
        elif not visit.doubt and (visit.unconfirmed or not visit.held_until):
            self._acquaintance.ask_next(visit)
        if not visit.asking:
            self.suggest(visit)

    def suggest(self, visit: Visit | None) -> None:
        asked = [finding.question for finding in visit.findings] if visit else []
        self._floor.publish(Suggestions, visit, options=tuple(self._knowledge.suggestions(asked)))

    def _act(self, visit: Visit, intent: Intent, exchange: Exchange) -> None:
        floor = self._floor
        match intent:
            case Intent.NO_CONTACT:
                self.follow_up.withdraw(visit)
                floor.tell(visit, "consent_refused")
            case Intent.FOLLOW_UP:
                self.follow_up.offer(visit)
            case Intent.NEWCOMER:
                floor.tell(visit, "new_person")
            case Intent.HUMAN:
                self.calls.call(visit, exchange)
            case Intent.WRONG_NAME if visit.named_in != len(visit.exchanges):
                self._acquaintance.dispute_name(visit)
            case Intent.OWN_NAME if visit.name:
                floor.tell(visit, "your_name", name=visit.name)
            case Intent.OWN_NAME:
                floor.tell(visit, "nothing_about_you")
            case Intent.OWN_DETAILS:
                self._acquaintance.recite(visit)
            case Intent.OTHER_VISITORS:
                floor.tell(visit, "other_visitors")
            case Intent.PRIVACY:
                visit.noticed = True
                floor.say(visit, floor.booth.settings.notice)
            case Intent.REWORD:
                self._answering.reword(visit, exchange)
            case Intent.MORE:
                self._answering.say_more(visit, exchange)
            case Intent.THANKS:
                floor.tell(visit, "thanks")
                visit.follow_up_due = bool(visit.findings)

    def _talk(
        self, visit: Visit, reading: Reading, exchange: Exchange, asking: Asking | None, met: str | None
    ) -> None:
        floor, answering = self._floor, self._answering
        if query := reading.question or reading.remark:
            visit.resting = asking is not None and not met and not reading.about
            finding = answering.look_up(query, visit.findings)
            if reading.small_talk and not _is_answered_by_owner(reading.small_talk, finding):
                self._small_talk(visit, reading.small_talk, exchange, met)
            elif reading.question or finding.kind != "unknown" or len(query.split()) <= _MAX_KEYWORDS:
                answering.answer(visit, exchange, query, finding)
            else:
                answering.converse(visit, exchange, floor.phrase("small_talk"))
            if met and not reading.small_talk:
                floor.say(visit, met)
        elif reading.about:
            interest = reading.interests[0] if reading.interests else None
            related = answering.look_up(interest, []) if interest else None
            by_name = floor.phrase("noted_by_name", name=visit.first_name) if visit.name else None
            if met and not interest:
                floor.say(visit, met)
            else:
                answering.respond(visit, exchange, related, met or by_name or floor.phrase("noted"))
                if met and exchange.via == "voice" and all(line.text != met for line in exchange.lines):
                    floor.say(visit, met)
        elif met:
            floor.say(visit, met)
        elif reading.greeted or len(visit.exchanges) == 1:
            floor.tell(visit, "greeting_again" if len(visit.exchanges) > 1 else "greeting")
            visit.resting = len(visit.exchanges) > 1
        else:
            self._bare_reply(visit, reading, asking)

    def _answer_keywords(self, visit: Visit, reading: Reading, exchange: Exchange, asking: Asking) -> None:
        """A bare "pricing" may be a question, and not the reply that was asked for."""
        words = plain(reading.about).split()
        if 0 < len(words) <= _MAX_BARE_KEYWORDS and not set(words) & set(plain(asking.wording).split()):
            finding = self._answering.look_up(reading.about, [])
            if finding.kind == "approved":
                self._answering.answer(visit, exchange, reading.about, finding)

    def _keep_open(self, visit: Visit, asking: Asking | None, *, explain: bool) -> None:
        """Neither "hold on" nor "what for?" answers the host's question."""
        self._floor.tell(visit, "why_asked" if explain else "no_problem")
        visit.asking, visit.resting = asking, True
        if explain and asking and asking.replies and not asking.repeated:
            self._floor.ask(visit, replace(asking, repeated=True))

    def _small_talk(self, visit: Visit, topic: str, exchange: Exchange, met: str | None) -> None:
        line = self._floor.phrase(topic)
        if met:
            self._floor.say(visit, met)
        if topic in _FACTUAL_SMALL_TALK:
            self._floor.say(visit, line)
        elif topic == OPEN_TALK:
            self._answering.converse(visit, exchange, line)
        else:
            self._answering.respond(visit, exchange, None, line)

    def _bare_reply(self, visit: Visit, reading: Reading, asking: Asking | None) -> None:
        just_heard_name = visit.talking_names and visit.exchanges[-2].via == "voice" and visit.name
        if (
            reading.answer is False
            and just_heard_name
            and reading.text.lower().strip(" .!") in ("no", "wrong")
        ):
            self._acquaintance.dispute_name(visit)
        elif reading.answer is False:
            self._floor.tell(visit, "no_problem")
            visit.follow_up_due |= asking is None and bool(visit.findings)  # They have no more questions.
        else:
            self._floor.tell(visit, "go_on")
            visit.resting = True

    def _repeat(self, visit: Visit, exchange: Exchange, asking: Asking | None) -> None:
        earlier = next((past for past in reversed(visit.own_exchanges[:-1]) if past.lines), None)
        finding = earlier.finding if earlier else None
        if finding and finding.kind != "unknown":
            exchange.finding = finding  # So that it can be repeated once more.
            self._floor.say(visit, finding.text, finding.kind, sources=finding.sources, links=finding.links)
        elif earlier and not asking and not earlier.has_contact:
            self._floor.say(visit, earlier.lines[0].text)
        elif not asking:
            self._floor.tell(visit, "invite")
        if asking:
            self._floor.ask(visit, asking)
        visit.resting = True


def _is_answered_by_owner(topic: str, finding: Finding) -> bool:
    """A greeting such as "fine, and you?" says so little that it can match an answer about anything."""
    if finding.kind != "approved":
        return False
    return topic != "how_are_you" or any(small_talk_topic(source.title) for source in finding.sources)


def _answers_freely(reading: Reading) -> bool:
    return not reading.question and bool(reading.about or reading.answer is not None)
