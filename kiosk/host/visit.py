"""What the host knows during one visit. It is dropped whole when the visit ends."""

from dataclasses import dataclass, field
from typing import Literal

from booth.answers.knowledge import Finding
from booth.brain.conversation import Conversation
from booth.contact.badges import Badge
from booth.events import Via
from kiosk.host.asking import Asking


@dataclass
class Line:
    """One thing that the host said."""

    turn_id: str
    text: str
    spoken: str
    came_out: str | None = None
    """The part of `spoken` that the speaker played, once it has stopped."""
    cut: bool = False

    @property
    def as_heard(self) -> str:
        cut_short = self.cut and self.came_out is not None and self.came_out.strip() != self.spoken.strip()
        return f"{self.came_out}…" if cut_short else self.text


@dataclass
class Exchange:
    """A visitor's turn, and the lines that answered it."""

    turn_id: str
    text: str
    via: Via
    kind: str
    at: float
    lines: list[Line] = field(default_factory=list)
    question: str = ""
    finding: Finding | None = None
    has_contact: bool = False

    @property
    def turn_ids(self) -> list[str]:
        return [self.turn_id, *(line.turn_id for line in self.lines)]


@dataclass
class Doubt:
    """Whoever is speaking may not be the visitor: after a silence, in another voice, or with a new badge."""

    cause: Literal["idle", "voice", "badge"]
    suspended: Asking | None
    """The question that was open, which a stranger must not answer."""
    exchanges: list[Exchange] = field(default_factory=list)
    deferred: str | None = None
    """A personal turn that waits for the answer."""
    badge: Badge | None = None
    """Scanned, but nobody's until it is known who wears it."""
    keeps_reply: bool = False
    """The suspended question was put after the silence, so a yes or no to it may be deferred too."""
    wants_forgetting: bool = False
    wants_no_contact: bool = False
    asked: bool = False


@dataclass
class Visit:
    visitor_id: str
    id: str
    conversation: Conversation
    name: str | None = None
    email: str | None = None
    phone: str | None = None
    consent: bool | None = None
    badge: str | None = None
    returning: bool = False

    exchanges: list[Exchange] = field(default_factory=list)
    """Those known to be this visitor's."""
    remembered: int = 0
    """How many of them the Hermes history holds."""
    current: Exchange | None = None
    interests: list[str] = field(default_factory=list)
    named_in: int | None = None
    """The exchange in which the name was last given or disputed."""

    asking: Asking | None = None
    asked: set[str] = field(default_factory=set)
    times_asked_consent: int = 0
    noticed: bool = False
    owed: bool = False
    """The host may still add its notice or a question to the last reply."""
    resting: bool = False
    """The visitor passed over a question, so this reply gets none."""
    follow_up_due: bool = False
    unconfirmed: Asking | None = None
    """A read-back that the visitor talked past."""

    veiled: bool = False
    doubt: Doubt | None = None
    abandoned: bool = False
    """A second silence fell on a doubt, so nobody can say whose visit it is."""
    call_id: str | None = None
    held_until: float = 0

    @property
    def first_name(self) -> str | None:
        return self.name.split()[0] if self.name else None

    @property
    def own_exchanges(self) -> list[Exchange]:
        """What the present speaker is known to have said."""
        return self.doubt.exchanges if self.doubt else self.exchanges

    @property
    def findings(self) -> list[Finding]:
        return [exchange.finding for exchange in self.own_exchanges if exchange.finding]

    @property
    def question_went_unheard(self) -> bool:
        """The present turn cut in before most of the host's last line had been spoken."""
        lines = self.exchanges[-2].lines if len(self.exchanges) > 1 else []
        return bool(lines) and lines[-1].cut and len(lines[-1].came_out or "") < 0.6 * len(lines[-1].spoken)

    @property
    def talking_names(self) -> bool:
        asked = self.asking is not None and self.asking.topic == "name"
        just_named = self.named_in is not None and len(self.exchanges) - self.named_in <= 1
        return not self.doubt and (asked or just_named)
