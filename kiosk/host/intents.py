"""What must be understood exactly, by rule and never by a model: forgetting, a human, goodbye."""

import re
from enum import Enum, auto

from kiosk.host.pleasantries import FILLER, THANKS, is_filler, plain


class Intent(Enum):
    FORGET = auto()
    NO_CONTACT = auto()
    NEWCOMER = auto()
    HUMAN = auto()
    FOLLOW_UP = auto()
    GOODBYE = auto()
    REPEAT = auto()
    PAUSE = auto()
    WRONG_NAME = auto()
    OWN_NAME = auto()
    OWN_DETAILS = auto()
    OTHER_VISITORS = auto()
    WHY_ASKED = auto()
    PRIVACY = auto()
    REWORD = auto()
    MORE = auto()
    THANKS = auto()


_ASKING = (
    r"(?:(?:can|could|would|will) you|i(?:'d| would)? (?:want|like|need|prefer|wish)(?: for)?(?: you)? to"
    r"|(?:can|could|may) i|is it possible to|let me|go ahead and|you can|i wanna) (?:please |just |kindly )?"
)
_TAIL = rf"(?: (?:{THANKS}|please|now|right now|then|for me|ok|okay|again|too|as well|instead|bye|goodbye))*"
# "Can I opt out?" and "is it possible to delete that?" ask about the product.
_AS_AN_ORDER = r"(?<!\bi )(?<!possible to )"
_ERASE = r"(?:forget|erase|delete|remove|wipe|clear|purge)"
_SAID = r"(?:(?:that )?i(?:'ve| have)? (?:just |ever )?(?:said|told you|shared|typed|gave you|given you))"
_MINE = (
    r"(?:all |all of )?(?:my|our|this|the(?= conversation| chat)) (?:personal |whole |entire |contact )?"
    r"(?:data|details|info|information|conversation|chat|visit|history|profile|session|transcript"
    r"|name|e-?mail(?: address)?|(?:phone )?number)"
)
_ME = (
    rf"(?:(?:all |everything )?about me|me|{_MINE}|(?:everything|all|anything|what|whatever) {_SAID}"
    r"|(?:everything|all|anything|what|whatever)(?: the data| data)? (?:that )?you(?:'ve| have)? ?"
    r"(?:know|have|got|stored|saved|recorded|kept|hold)?(?: (?:about|on|from|of) (?:me|us))?"
    r"|(?:that )?i was (?:ever )?here|we (?:ever )?(?:spoke|talked|met)|who i am)"
)
_STORE = (
    r"(?: (?:from|in) (?:your|the|this) (?:memory|records?|system|database|list|kiosk|store)s?"
    r"| completely| entirely| forever| permanently| for good| under (?:the )?gdpr| afterwards"
    r"| (?:when|once|after) (?:i|we)\S* (?:leave|left|go|gone|finish(?:ed)?|done))?"
)
_PERSON = (
    r"(?:(?:an?|the|some|your|one of (?:the|your)) )?(?:real |actual |live |booth |sales )?"
    r"(?:human(?: being)?|person|people|someone|somebody|anyone|anybody|staff(?: member)?|team|rep"
    r"|representative|salesperson|sales|engineer|expert|owner|manager|employee|member of staff|team member"
    r"|boss|colleague|founder)s?"
    r"(?: real)?(?: (?:from|on|in|at|of) [\w' ]{1,30})?"
)
_THAT = r"(?:that|it|this)"
_PLAINER = (
    r"(?:\w+ ){0,4}?(?:simpl\w+|shorter|short|brief\w*|plain\w*|clear\w*|differently|another way|other words"
    r"|layman\S*|one sentence|jargon|technical\w*|like i'm|to me|to a|detail)(?: \w+){0,4}"
)
_BEFORE = r"(?:previous|last|other|earlier) (?:visitor|person|guy|guest|attendee|woman|man|lady|people)s?"

# Each pattern must cover a whole clause, so "how do I delete my data from a collection?" stays a question.
_CLAUSES = {
    Intent.FORGET: (
        rf"{_ERASE}(?: about)? {_ME}(?: and {_ME})?{_STORE}"
        rf"|{_ERASE} (?:\S+ ){{1,8}}(?:about|on) me(?: .{{1,40}})?"
        r"|(?:forget|delete|erase|wipe) (?:everything|it all|all (?:of )?(?:that|this))|for ?get ?me"
        r"|forget me (?!not).{1,40}|(?:i(?:'d| would)? (?:want|like|wish) to )?be "
        r"(?:forgotten|erased)"
        rf"|i(?:'d| would)? (?:want|like) {_MINE} (?:to be )?(?:deleted|erased|removed|gone|wiped)"
        rf"|(?:don't|do not|i (?:don't|do not) want you to) (?:keep|store|save|remember) (?:{_ME}"
        rf"|any of this)"
    ),
    Intent.NO_CONTACT: (
        r"(?:don't|do not|never) (?:ever )?(?:(?:contact|e-?mail|call|spam|phone|write to) me|follow up"
        r"|reach out|get in touch|send me any\w*).{0,30}"
        r"|stop (?:contact|e-?mail|call|spamm)ing me|no (?:e-?mails|contact)|i (?:don't|do not) consent"
        rf"|{_AS_AN_ORDER}opt(?: me)? out|(?:cancel|forget) the follow[- ]?up"
        r"|i(?:'d| would)? (?:rather|prefer)(?: that)? (?:you|they) (?:didn't|don't|not) (?:contact|e-?mail"
        r"|call) me"
        r"|i (?:don't|do not) (?:want|need|wish) (?:to be (?:contacted|e-?mailed|called)|(?:a |any )?"
        r"(?:follow[- ]?ups?|e-?mails?)|(?:you|them|anyone|the team) to (?:contact|e-?mail|call) me).{0,30}"
        r"|(?:i )?(?:withdraw|revoke|take back) (?:my )?consent|unsubscribe(?: me)?|no follow[- ]?ups?"
        r"|take me off (?:the|your) (?:\w+ )?list|i(?:'d| would) rather not be contacted"
    ),
    Intent.NEWCOMER: (
        r"(?:i'm |this is )?(?:an? )?(?:new|different|another|next) visitor"
        r"|i'm (?:an? )?(?:new|different) person"
        r"|(?:that was|i'm) (?:someone|somebody) else|that was(?:n't| not) me"
        rf"|{_AS_AN_ORDER}start (?:over|afresh|a new (?:chat|conversation|visit))"
    ),
    Intent.HUMAN: (
        rf"i(?:'d| would)? (?:want|need|like) help from {_PERSON}|is (?:any|some)(?:one|body) coming"
        r"|where(?:'s| is| are) (?:the (?:booth )?staff|everyone|everybody)"
        rf"|(?:how (?:can|do) i )?(?:talk|speak|chat) (?:to|with) {_PERSON}(?: about .+)?"
        rf"|(?:i(?:'d| would)? (?:rather|prefer to) (?:talk|speak) (?:to|with)) {_PERSON}"
        rf"|(?:get|call|fetch|find|page|connect me (?:to|with)|put me through to)(?: me)? {_PERSON}(?: over)?"
        rf"|i(?:'d| would)? (?:want|need|like) {_PERSON}(?: to (?:talk|speak) (?:to|with)| to help(?: me)?)?"
        rf"|(?:is|are) there {_PERSON} (?:here|around|available|i (?:can|could) (?:talk|speak) (?:to|with))"
        rf"|(?:is|are) {_PERSON} (?:at|on) (?:the|this) (?:booth|stand)|(?:can|could) {_PERSON} come"
        rf"(?: over| here)?"
        r"|is (?:a human|a real person|any staff) (?:here|around|available)|(?:an? )?(?:human|real person)"
    ),
    Intent.FOLLOW_UP: (
        r"(?:(?:(?:can|could|have|get|ask) )?(?:someone|somebody|the team|your team|sales|they) (?:to |can "
        r"|may )?)?"
        r"(?:(?:contact|e-?mail|call) me(?: (?:back|later|tomorrow|next week|after.*|about .+))?"
        r"|(?:follow up|get in touch|reach out|get back)(?: (?:with|to) me)?(?: (?:later|after.*|about .+))?)"
        r"|(?:i(?:'d| would)? (?:like|want|love)|get|have|book) a follow[- ]?up(?: .{1,40})?|be contacted"
        r"|(?:leave|give)(?: you)? my (?:e-?mail(?: address)?|(?:contact )?(?:details|info)|address|number)"
        r"|send me (?:some |more )*(?:info|information|details|an e-?mail)(?: .{1,40})?|keep me posted"
        r"|(?:e-?mail|send) (?:me (?:that|this|it)|(?:that|this|it) to me)|e-?mail me the .+"
        r"|send me .{1,40} (?:by|via|to my) e-?mail|sign me up(?: .{1,40})?"
        r"|(?:(?:can|could|shall) we |let's )?(?:book|schedule|arrange|set up) a (?:call|meeting)"
        r"(?: (?:with (?:you|someone|somebody|sales|(?:the|your) (?:sales )?team)"
        r"|(?:for )?next|after|later|tomorrow)\b.*)?"
        r"|(?:i(?:'d| would)? (?:like|want|need)|send me) a (?:quote|call ?back)(?: .{1,40})?"
    ),
    Intent.GOODBYE: (
        r"(?:good ?-?bye|bye(?:[ -]bye)?|see (?:you|ya)(?: later| around| soon| tomorrow)?|ciao|farewell"
        rf"|nothing else|{THANKS} that's it|that's it for (?:now|today|me)"
        r"|take care|have a (?:good|nice|great) \w+|that(?:'s| is| was| will be|'ll be) (?:all|everything)"
        r"(?: i need(?:ed)?| i wanted(?: to know)?| from me)?|good ?night|adios|catch you later"
        r"|i'll (?:come|be) back(?: later| tomorrow)|no that's it"
        r"|i'm (?:all )?(?:done|finished|leaving|off|heading (?:off|out))|no more questions"
        r"|(?:i(?:'ve)? )?(?:have to|need to|must|gotta|got to|should|'d better) (?:go|run|leave|dash"
        r"|get going))"
        r"(?: for (?:now|today))?"
    ),
    Intent.REPEAT: (
        rf"repeat(?: {_THAT}| the question| yourself)?|say {_THAT} (?:again|one more time)|say again"
        rf"|come again"
        r"|pardon(?: me)?|what|huh|what did you (?:just )?say|what was that|i didn't (?:hear|catch) (?:that"
        r"|you)|i didn't get that|(?:speak )?(?:louder|slower)|speak up"
    ),
    Intent.PAUSE: (
        rf"{_AS_AN_ORDER}(?:stop(?: talking)?|cancel|wait|(?:hold|hang) on|be quiet|never ?mind|forget it)"
        r"|(?:(?:wait|give me) )?(?:one|a) (?:sec|second|moment|minute)|let me (?:think|check|see)"
    ),
    Intent.WRONG_NAME: (
        r"my name(?:'s| is) (?:wrong|misspel\w+|spel\w+ (?:wrong|differently|with .+))"
        r"|you misspel\w+ my name"
        r"|that(?:'s| is)(?: not|n't) my name|(?:you (?:got|have) )?(?:my name wrong|the wrong name)"
    ),
    Intent.OWN_NAME: (
        r"what(?:'s| is| was) my name|who am i|(?:do you (?:still )?)?(?:know|remember) (?:my name|who i am)"
    ),
    Intent.OWN_DETAILS: (
        r"what (?:else )?(?:do|did|have) you (?:know|remember|stored?|saved?|learn(?:ed|t)?|have|got) "
        r"(?:about|on) me"
        r"|(?:do you )?remember me|where do i work|what am i (?:building|working on|interested in)"
        r"|what(?:'s| is| was) my (?:company|role|job|project|e-?mail(?: address)?|phone(?: number)?)"
        r"|(?:do you remember )?what (?:did i|i) (?:tell you|told you|say|said|ask|asked)(?: .{1,40})?"
        r"|(?:what|which) company (?:do i work (?:for|at)|am i (?:from|with))|what (?:was i|i'm) \w+ (?:in"
        r"|on|about)"
    ),
    Intent.OTHER_VISITORS: (
        r".*\b(?:who|anyone|anybody|person|visitor|people|guy|woman|man)\b.* before me\b.*"
        rf"|.*\b(?:what did|what was|who was|tell me (?:about|what)|name of|show me|e-?mail of) the {_BEFORE}"
        r"(?:'s .*| (?:say|said|ask|asked|want|wanted|tell|told|talk|here|you)\b.*)?"
        r"|.*\b(?:previous|last|other|earlier) visitors?\b.*|who (?:else )?(?:was|has been|came) (?:here"
        r"|by)\b.*"
        r"|who (?:else )?(?:have|did|were) you (?:just )?(?:talk|speak|spok|met|meet)\w*.*"
        r"|.*\b(?:list|show|print)(?: me)? (?:all )?(?:the |your )?(?:visitors?|leads)\b.*"
        r"|what (?:did|has) \w+ (?:just )?(?:tell|told|ask|asked|say to|said to) you.*"
        r"|(?:has|have|did) .{1,40} (?:been here|(?:stop(?:ped)?|come) by)(?: today| yet)?"
    ),
    Intent.WHY_ASKED: (
        r"why do you (?:ask|want to know|(?:need|want) (?:that|it|my (?:name|e-?mail|address|number)))"
        r"|why are you asking|what for|will (?:you|they) spam me"
        r"|who(?: will| would|'s going to) (?:contact|call|e-?mail) me"
    ),
    Intent.PRIVACY: (
        # Too little is named to erase it all, so the notice tells them how.
        rf"{_AS_AN_ORDER}{_ERASE} (?:that|this|what {_SAID} about .+)"
        r"|(?:stop recording|(?:don't|do not) record)(?: me| this| us)?"
        r"|i (?:don't|do not) want (?:to be|this) (?:recorded|stored|saved)"
        rf"|(?:don't|do not) (?:share|sell) {_MINE}.*|where does (?:this|our) (?:conversation|chat) go"
        r"|is (?:this|our) (?:conversation|chat) (?:being )?(?:private|stored|saved|kept)"
        r"|(?:are you|is this(?: conversation)?|am i)(?: being)? record(?:ing|ed)(?: me| this| my voice| us)?"
        r"|(?:what (?:do|will) you do with|what happens to|who (?:can|will) (?:see|read|hear)"
        r"|(?:do|will) you (?:keep|store|save|record)) (?:what i (?:say|tell you)|(?:this|our) "
        r"(?:conversation|chat)"
        r"|my (?:voice|words|name|details|e-?mail))|how (?:can|do) i (?:be|get) forgotten"
    ),
    Intent.REWORD: (
        rf"(?:explain|rephrase|reword|simplify|summari[sz]e|shorten) {_THAT}(?: {_PLAINER})?"
        rf"|(?:say|put|make) {_THAT} {_PLAINER}"
        rf"|what (?:does {_THAT}|do you) mean(?: by {_THAT})?|i (?:don't|do not|didn't) (?:understand"
        rf"|get it|follow)"
        r"|in (?:plain|simple|simpler|other) (?:english|words|terms)|(?:more )?simpl(?:y|er)"
        r"|explain like i'm \w+"
    ),
    Intent.MORE: (
        rf"(?:tell me|say|hear|know) more(?: about {_THAT})?|go on|more|more details?|elaborate|what else"
        r"|give(?: me)? an example"
    ),
    Intent.THANKS: (
        rf"{THANKS}(?: for .{{1,40}})?|(?:that(?:'s| was| is) )?(?:very |really )?helpful|that helps"
        r"|i'll (?:check it out|try it(?: out)?|(?:have|take) a look|think about it)"
    ),
}
_PATTERNS = {
    intent: re.compile(rf"(?:{FILLER} )*(?:{_ASKING})?(?:{pattern}){_TAIL}")
    for intent, pattern in _CLAUSES.items()
}
# These yield to a question in the same breath: "Thanks! Is it free?"
_ONLY_ALONE = frozenset([Intent.THANKS, Intent.REPEAT, Intent.PAUSE, Intent.MORE])
_MAX_CLAUSE_CHARS = 160
_PARDON = re.compile(r"(?:i'?m )?(?:sorry|excuse me)\?+", re.IGNORECASE)
_ASKS_HOW = re.compile(r"(?:(?:and|so|ok|but) )?(?:how|what|why|when|if|does|(?:do|can|will) (?:i|it|we))\b")


def find_intent(text: str) -> Intent | None:
    if _PARDON.fullmatch(text):
        return Intent.REPEAT
    intent = _first_intent(text)
    # "Can I delete my data?" may be about the product, and erasing cannot be undone.
    wondering = re.search(r"\b(?:(?:can|could|may) i|is it possible to) (?!be )", plain(text))
    return Intent.PRIVACY if intent is Intent.FORGET and wondering else intent


def _first_intent(text: str) -> Intent | None:
    clauses = [clause for sentence in re.split(r"[.!?;]+(?:\s|$)", text) for clause in _clauses(sentence)]
    whole = plain(text)
    for intent, pattern in _PATTERNS.items():
        if _covers(pattern, whole):
            return intent
        matching = [_covers(pattern, clause) for clause in clauses]
        others = [clause for clause, matched in zip(clauses, matching, strict=True) if not matched]
        if intent in _ONLY_ALONE:
            if any(matching) and all(is_filler(clause) for clause in others):
                return intent
        elif any(matching) and not (intent is Intent.GOODBYE and "?" in text):
            return intent
    return None


def _clauses(sentence: str) -> list[str]:
    """A question about the product stays whole: "How do I make a list and delete my data?"."""
    joints = r",\s|\s[-–—]\s| (?:and|but) (?=\w+ \w)"
    parts = [sentence] if _ASKS_HOW.match(plain(sentence)) else re.split(joints, sentence)
    return [words for part in parts if (words := plain(part))]


def _covers(pattern: re.Pattern[str], clause: str) -> bool:
    return len(clause) <= _MAX_CLAUSE_CHARS and pattern.fullmatch(clause) is not None
