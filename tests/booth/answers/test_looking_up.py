from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from booth.answers.knowledge import Knowledge
from booth.events import Source
from booth.folder import open_booth
from tests.support.example_booth import write_example_booth

MORE = {
    "knowledge/plans.md": """---
url: https://example.com/plans/
---
# Care plans

| Plan | Price | Visits a year |
|---|---|---|
| Basic | 5 euros a month | 1 |
| Plus | 12 euros a month | 4 |

## Cancelling

You can cancel a care plan at any time in [your account](../account).

## Is the dock included?

Yes, every box has a dock, which also stores spare clips.
""",
    "knowledge/story.md": "# Story\n\nThe workshop, "
    + "which had seen looms, presses and mangles come and go, " * 7
    + "was finally bought by Marta Oyelaran, who still owns it.\n",
    "knowledge/logs.md": "# Logs\n\nLogs are kept for a week. Pass --keep-logs with -n to change that.\n",
    "faq.csv": "Question,Answer\nCan I import patterns from Excel?,Yes.\n"
    "How do I lock it?,Hold the red button.\n"
    "When is the demo?,At ten.\nDo I need wifi?,No.\nWhere can I get help?,Write to the forum.\n",
}


@pytest.fixture(scope="module")
def knowledge(tmp_path_factory):
    folder = write_example_booth(tmp_path_factory.mktemp("booth"))
    for name, text in MORE.items():
        (folder / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KIOSK_HOME", str(tmp_path_factory.mktemp("home")))
        booth = open_booth(folder)
        knowledge = Knowledge(booth)
    yield knowledge
    booth.close()


def converse(knowledge, *questions):
    context = []
    for question in questions:
        context.append(knowledge.look_up(question, context))
    return context[-1]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much is it", "1,200"),
        ("So, um, can you tell me what the, the price is?", "1,200"),
        ("pricing", "1,200"),
        ("how much does the robot cost", "1,200"),
        ("what does fold bot cost", "1,200"),
        ("HOW MUCH IS FOLDBOT", "1,200"),
        ("I was wondering if it works on linux", "Linux"),
        ("Is Linux supported?", "Linux"),
        ("We're all on Linux. Would that work?", "Linux"),
        ("what time does the demo start", "At ten"),
        ("is wi-fi required", "No."),
    ],
)
def test_paraphrases_get_the_approved_answer(knowledge, question, answer):
    found = knowledge.look_up(question)
    assert (found.kind, answer in found.text) == ("approved", True)


@pytest.mark.parametrize(
    "question",
    [
        "Does it run on Windows?",
        "does it run on windows",
        "Why does it not run on Linux?",
        "What is Linux?",
        "How much does Ironbot cost?",
        "How much does shipping cost?",
        "How much does it weigh?",
        "Can I export patterns to Excel?",
        "How do I unlock it?",
        "Where is the demo?",
        "Does it have wifi?",
        "How would it help me?",
        "how would that help us",
        "Who won the World Cup?",
        "Is the battery made by Panasonic?",
    ],
)
def test_near_misses_and_strangers_are_unknown(knowledge, question):
    found = knowledge.look_up(question)
    assert (found.kind, found.text, found.sources) == ("unknown", "", ())


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What do you guys do?", "a robot that folds laundry"),
        ("how long does the batery last", "14 hours"),
        ("warranty", "three years"),
        ("Where are repairs done?", "Rotterdam"),
        ("How much is the Plus plan?", "Plus: Price, 12 euros a month"),
        ("How much are the care plans?", "5 euros a month; Visits a year, 1. Plus: Price, 12"),
        ("Who bought the workshop?", "Marta Oyelaran"),
        ("Where are spare clips stored?", "Is the dock included? Yes, every box"),
    ],
)
def test_documents_are_quoted_briefly(knowledge, question, answer):
    found = knowledge.look_up(question)
    assert (found.kind, answer in found.text) == ("quote", True)
    assert len(found.text.split()) <= 60


def test_flags_are_not_added_to_a_quote(knowledge):
    assert knowledge.look_up("How long are logs kept?").text == "Logs are kept for a week."


def test_a_product_with_no_capital_is_still_it(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text(
        "# Welcome\n\nzibbo is a program that sorts photos.\n\n## Cache\n\nBy default zibbo keeps no cache."
    )
    knowledge = Knowledge(open_booth(tmp_path / "docs"))
    assert knowledge.vocabulary() == ["zibbo"]
    assert "sorts photos" in knowledge.look_up("What is it?").text


def test_sources_and_links(knowledge):
    quoted, approved = (
        knowledge.look_up("Can I cancel my care plan?"),
        knowledge.look_up("What is the price?"),
    )
    assert quoted.sources == (
        Source("knowledge/plans.md", "Care plans › Cancelling", "https://example.com/plans/"),
    )
    assert quoted.links == ("https://example.com/plans/", "https://example.com/account")
    assert (approved.text, approved.links) == (
        "Foldbot costs 1,200 euros. See the shop.",
        ("https://example.com/shop",),
    )


@pytest.mark.parametrize(
    ("questions", "answer"),
    [
        (["Is there a companion app?", "and is that free?"], "free for every owner"),
        (["Tell me about the Plus plan", "how much is it?"], "12 euros"),
        (["How much is the Plus plan?", "and the Basic plan?"], "5 euros"),
        (["How long does the battery last?", "How much does it cost?"], "1,200"),
        (["How long does the battery last?", "Does it run on Linux?"], "Linux"),
        (["What is Foldbot?", "and how much is that?"], "1,200"),
        (["What is the price?", "what about the warranty?"], "three years"),
    ],
)
def test_follow_ups(knowledge, questions, answer):
    assert answer in converse(knowledge, *questions).text


def test_an_unanswered_follow_up_is_recorded_whole(knowledge):
    found = converse(knowledge, "Does it run on Linux?", "What about Windows?")
    assert (found.kind, found.question) == ("unknown", "Does Foldbot run on Windows?")


@pytest.mark.parametrize("urging", ["tell me more", "Why?"])
def test_more_never_repeats(knowledge, urging):
    first = knowledge.look_up("What is Foldbot?")
    more = knowledge.look_up(urging, [first])
    assert more.kind == "quote"
    assert not set(more.text.split(". ")) & set(first.text.split(". "))


def test_suggestions_can_be_answered_and_are_not_repeated(knowledge):
    assert all(knowledge.look_up(question).text for question in knowledge.suggestions())
    assert "Does it run on Linux?" in knowledge.suggestions()
    assert "Does it run on Linux?" not in knowledge.suggestions(["is linux supported?"])


def test_threads_get_the_same_answers(knowledge):
    questions = ["What is the price?", "warranty", "Is it blue?"] * 2
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(knowledge.look_up, questions)) == list(map(knowledge.look_up, questions))


fragments = st.sampled_from(
    [
        "and",
        "what about",
        "that",
        "it",
        "is",
        "um",
        ",",
        "?",
        ".",
        "\\1",
        "(",
        "on",
        "if",
        "there",
        "\ud800",
        "İ",
        "7",
    ]
)


@given(st.lists(st.lists(fragments, max_size=6).map(" ".join), min_size=1, max_size=2))
def test_any_muttering_gets_a_finding(knowledge, said):
    found = converse(knowledge, "Does it run on Linux?", *said)
    assert bool(found.text) == bool(found.sources) == (found.kind != "unknown")
