import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from booth.errors import KioskError
from booth.memory import control, forgetting, shared
from booth.memory.search import recall, search_everyone
from booth.store.database import Store
from tests.support.talk import memory_of, say


@pytest.fixture
def hall(store):
    say(store, "ana", "How much would it cost for ten seats?", "> Seats are nine euros.", "I keep bees.")
    say(store, "ben", "We need backups in Frankfurt.", "Can it find similar photos?")
    return store


def contents(hits):
    return [hit.content for hit in hits]


def test_the_owner_finds_a_topic_that_was_raised_in_other_words(hall):
    hits = search_everyone(hall, "pricing", by="test")
    assert {hit.visitor for hit in hits} == {"ana"}
    assert search_everyone(hall, "image search", by="test")[0].visitor == "ben"


def test_a_search_for_what_nobody_said_finds_nothing(hall):
    assert search_everyone(hall, "medieval cathedrals", by="test") == []


@pytest.mark.parametrize("visitor_id", [None, "cy"])
def test_small_talk_is_found_only_by_what_it_says(store, visitor_id):
    say(store, "cy", "yo", "what is this", "how much is it", "no thanks", "tell me a joke", "bye")

    def found(query):
        return contents(search_everyone(store, query, by="test", visitor_id=visitor_id))

    assert found("pricing") == ["how much is it"]
    assert found("football") == found("backups") == found("zzzz") == []
    assert found("bye")[0] == "bye"


def test_asking_who_needs_something_does_not_find_every_need(hall):
    assert search_everyone(hall, "who needs telescopes", by="test") == []
    assert search_everyone(hall, "Who asked about telescopes?", by="test") == []
    assert search_everyone(hall, "who needs backups", by="test")[0].visitor == "ben"


def test_a_memory_and_its_turn_are_one_hit_across_everyone(hall):
    assert sum("Frankfurt" in text for text in contents(search_everyone(hall, "Frankfurt", by="test"))) == 1


def test_a_scope_holds_nothing_of_another(hall):
    for hits in (
        recall(hall, "ANA", "backups in Frankfurt", by="test", attached=["ben"]),
        search_everyone(hall, "bees or backups in Frankfurt", by="test", visitor_id="ana"),
    ):
        assert {hit.visitor for hit in hits} == {"ana"}
    assert recall(hall, "nobody", "backups", by="test") == []


def test_replies_are_not_recalled(hall):
    assert "Seats are nine euros." not in contents(recall(hall, "ana", "euros", by="test"))


def test_a_turn_is_found_before_any_upkeep_however_long_the_backlog(store, monkeypatch):
    monkeypatch.setattr("booth.memory.search._EMBEDDED_FOR_OWNER", 1)
    say(store, "ana", "Hello.", "Good day.", "Our warehouse is in Zwolle.", learn=False)
    assert search_everyone(store, "zwolle", by="test")[0].content == "Our warehouse is in Zwolle."


def test_a_turn_in_doubt_is_for_the_owner_alone(store):
    say(store, "ana", "Is there a discount for Zwolle?", kind="doubt")
    assert recall(store, "ana", "Zwolle", by="test") == []
    assert len(search_everyone(store, "Zwolle", by="test", visitor_id="ana")) == 1


def test_a_search_follows_what_another_process_writes_and_erases(hall):
    assert search_everyone(hall, "honey", by="test")[0].visitor == "ana"
    other = Store(hall.path)
    say(other, "cy", "Our hives give a lot of honey.")
    forgetting.forget_visitor(other, "ana", by="test")
    other.close()
    assert {hit.visitor for hit in search_everyone(hall, "beekeeping", by="test")} == {"cy"}


def test_an_archived_memory_is_out_of_every_search_until_it_is_restored(store):
    memory = control.add(store, "ana", "The locker code is 4471.", by="test")
    control.archive(store, memory.id, by="test")
    assert recall(store, "ana", "locker", by="test") == search_everyone(store, "locker", by="test") == []
    control.restore(store, memory.id, by="test")
    assert [hit.id for hit in search_everyone(store, "locker", by="test")] == [memory.id]


def test_a_proposal_reaches_other_scopes_only_while_it_is_approved(hall):
    def seen_by_ana():
        return [
            (h.visitor, h.content) for h in recall(hall, "ana", "backups", by="test") if h.visitor != "ana"
        ]

    proposal = shared.propose(hall, memory_of(hall, "ben", "needs").id, by="test")
    assert seen_by_ana() == []
    shared.approve(hall, proposal.id, by="test", content="Backups in Germany are in demand.")
    assert seen_by_ana() == [("shared", "Backups in Germany are in demand.")]
    shared.withdraw(hall, proposal.id, by="test")
    assert seen_by_ana() == []
    assert memory_of(hall, "ben", "needs").content == "Needs backups in Frankfurt"


def test_an_attached_scope_is_named_in_recall_and_cannot_be_changed(hall):
    memory = control.add(hall, "Handbook", "The demo starts at noon.", by="test")
    best = recall(hall, "ana", "when is the demo", by="test", attached=["handbook"])[0]
    assert (best.id, best.visitor) == (memory.id, "handbook")
    with pytest.raises(KioskError, match="no memory"):
        control.correct(hall, memory.id, "There is no demo.", by="test", within="ana")


@pytest.mark.parametrize(("query", "limit"), [(" ", 10), ("x" * 10_001, 10), ("bees", 0)])
def test_a_bad_search_is_refused(store, query, limit):
    with pytest.raises(KioskError):
        search_everyone(store, query, by="test", limit=limit)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.text(st.sampled_from("\"'*():^-+ aNEARORé蜂\0\udcff"), max_size=12))
def test_no_query_is_read_as_syntax(hall, noise):
    assert "I keep bees." in contents(search_everyone(hall, f"bees {noise}", by="test"))
