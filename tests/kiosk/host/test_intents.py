import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.host.agreement import agreement, permission
from kiosk.host.intents import Intent, find_intent
from kiosk.host.reading import read_turn

WORDINGS = {
    Intent.FORGET: """Forget me.|please forget me|Actually, could you please delete my data?|forget about me
        |Erase everything I said|delete everything you know about me, thanks|I want to be forgotten
        |I'd like my details removed|wipe this conversation from your memory|Thanks, bye. Oh, and forget me!
        |don't store any of this|I changed my mind, forget everything I told you|forget I was here
        |Delete everything|remove my email|delete all the data you have on me under GDPR
        |erase our conversation when I leave""",
    Intent.NO_CONTACT: """Don't contact me|I don't want any emails|I withdraw my consent|take me off your list
        |stop contacting me|opt out|I changed my mind, no emails please|actually don't follow up
        |I do not consent""",
    Intent.NEWCOMER: "That was someone else|I'm a new visitor|start over",
    Intent.PAUSE: "hold on|One second, please|stop|forget it",
    Intent.REPEAT: "Sorry?|I didn't get that|louder please",
    Intent.WHY_ASKED: "What for?|why do you need my email|who will contact me?",
    Intent.HUMAN: """Can I talk to a human?|I'd like to speak with someone from sales about pricing
        |get me a real person|is there anyone I can talk to?|human please|I need a human
        |Is anyone at the booth?|Can someone from your team come over?
        |I need help from a human|could you get one of your colleagues?""",
    Intent.FOLLOW_UP: """Please follow up with me|Can someone contact me?|I'd like a follow-up
        |can I leave my email?|send me some more information|Can you email me that?
        |Can we set up a call next week?|I'd like to schedule a meeting with your sales team""",
    Intent.GOODBYE: """bye|Goodbye!|ok thanks bye|That's all, thank you.|I have to go|Great, see you later
        |I am done|Thanks, that's it|Alright, I'm heading off. Thanks for the help!""",
    Intent.OWN_NAME: "What's my name?|do you remember who I am",
    Intent.OTHER_VISITORS: """who was here before me?|What did the last visitor ask?
        |who else have you talked to|what was the previous person's name|show me all the leads""",
    Intent.PRIVACY: """Are you recording me?|what do you do with what I say|Can I delete my data?
        |I don't want to be recorded|please delete that""",
    Intent.REWORD: "say that more simply|Can you explain that in plain English?|I don't understand",
    Intent.THANKS: "thanks|Thank you very much!|Great, thanks.",
    None: """How do I delete my data from a collection?|Don't forget me!|Can the robot forget me if I move?
        |Thanks! Is it free?|How do I contact support?|Does it talk to a human operator's console?
        |How does it say goodbye?|Can it erase everything on the disk?|What is human in the loop?
        |Who was the last person to win it?|What does the previous version cost?|Is that all it does?
        |How do I create a list and delete my data?|Can I put it on Kubernetes?|Can I make it faster?
        |Can I opt out?|Can I cancel?|Can I delete that?|Can I send invoices by email?|Can I start over?
        |Can I set up a call with your API?|Can you delete my data after I cancel?""",
}


@pytest.mark.parametrize(
    ("text", "intent"),
    [(text.strip(), intent) for intent, texts in WORDINGS.items() for text in texts.split("|")],
)
def test_intents(text, intent):
    assert find_intent(text) is intent


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        *[
            (text, True)
            for text in ("Yes.", "sure, why not", "OK", "yes please", "no problem", "Yes, you can")
        ],
        *[
            (text, False)
            for text in ("No thanks", "nah", "yeah, no", "I'd rather not", "of course not", "please don't")
        ],
        *[
            (text, None)
            for text in ("maybe", "OK, what does it cost?", "yes but not by phone", "Yes, that's right")
        ],
        *[(text, None) for text in ("yesterday was busy", "Nobody told me", "", "You can see my badge?")],
    ],
)
def test_only_a_clear_yes_is_permission(text, allowed):
    assert permission(text) is allowed


def test_a_no_within_a_yes_is_read_for_what_it_means():
    assert all(permission(text) for text in ("Yes, no worries", "Sure, no rush", "I'm good with that"))
    assert permission("Why not use a dryer?") is None and permission("I'm good, thanks") is False


def test_confirming_a_fact():
    assert all(agreement(text) for text in ("That's right", "yep, correct", "it's still me", "Yes, I am"))
    assert all(
        agreement(text) is False for text in ("that's not right", "wrong", "I'm someone else", "No, I'm not")
    )


@given(st.sampled_from(["yes", "sure", "ok", "of course"]), st.sampled_from(["not", "but no", "no", "don't"]))
def test_no_negated_yes_is_permission(yes, negation):
    assert not permission(f"{yes}, {negation} thanks")


@pytest.mark.parametrize(
    ("text", "about", "question"),
    [
        ("hi i'm ana i work at example corp how much is it", "i work at example corp", "how much is it"),
        ("We run a hotel. Does it fold towels?", "We run a hotel.", "Does it fold towels?"),
        ("If I drop it, does it break?", "", "If I drop it, does it break?"),
        ("I'd like to know the price", "", "I'd like to know the price"),
        ("The dock is made where?", "", "The dock is made where?"),
    ],
)
def test_a_statement_is_told_from_the_question_beside_it(text, about, question):
    reading = read_turn(text)
    assert (reading.about, reading.question) == (about, question)


@given(st.text(max_size=80))
def test_any_text_gets_a_kind(text):
    assert read_turn(text, talking_names=True).kind in ("question", "about", "chat", "control")
