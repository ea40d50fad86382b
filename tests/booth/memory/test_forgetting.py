import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pytest
from sqlalchemy import insert, select

from booth.errors import KioskError
from booth.memory import control, forgetting, retention, scrubbing, shared
from booth.memory.reading import list_visitors, show_visitor
from booth.memory.search import search_everyone
from booth.memory.upkeep import Upkeep, catch_up
from booth.store.database import Store
from booth.store.tables.sync import erasures
from booth.store.tables.visits import turns, unanswered
from booth.visits import add_unanswered, add_visitor, update_visitor
from tests.support.erasure import files_holding
from tests.support.talk import memory_of, remembered, say

DAY_S = 86_400


def texts(store, visitor):
    return [turn["text"] for turn in show_visitor(store, visitor, by="test")["turns"]]


def test_forgetting_leaves_no_byte_while_another_connection_keeps_writing(store, home):
    say(store, "ana", "I work at Quorvex.", "> Quorvex, noted.", "Actually I moved to Zintrop.")
    shared.approve(store, shared.propose(store, memory_of(store, "ana", "company").id, by="t").id, by="t")
    search_everyone(store, "Quorvex", by="test")
    assert files_holding(home, "quorvex")
    done, kiosk, written = threading.Event(), Store(store.path), []

    def keep_talking():
        while not done.wait(0.01):
            written.extend(say(kiosk, "ben", "Still here.", learn=False))

    written += say(kiosk, "ben", "Hello.", learn=False)
    talker = threading.Thread(target=keep_talking)
    talker.start()
    try:
        forgetting.forget_visitor(store, "ana", by="test")
        assert files_holding(home, "quorvex") == files_holding(home, "zintrop") == []
    finally:
        done.set()
        talker.join()
        kiosk.close()
    assert [(one["id"], one["turns"]) for one in list_visitors(store, by="test")] == [("ben", len(written))]
    with store.read() as db:
        assert db.execute(select(erasures.c.kind, erasures.c.target_id)).all() == [("visitor", "ana")]


def test_no_stale_copy_survives_in_rebalanced_pages_or_merged_segments(store, home):
    with store.write() as db:
        for number in range(200):
            add_visitor(db, f"v{number}")
        said = {"session_id": "s", "position": 1, "role": "user", "created_at": 1}
        rows = [
            said
            | {"id": str(n), "visitor_id": f"v{n // 10}", "text": f"zq{n // 10}zq {'a' * (n * 37 % 290)}"}
            for n in range(2000)
        ]
        db.execute(insert(turns), rows)
    doomed = [number for number in range(200) if number % 4]
    for number in doomed:
        forgetting.forget_visitor(store, f"v{number}", by="test", scrub_now=False)
    forgetting.scrub(store)
    left = b"".join(path.read_bytes() for path in files_holding(home, "zq"))
    assert [number for number in range(200) if f"zq{number}zq".encode() in left] == list(range(0, 200, 4))


def test_a_scrub_that_a_reader_holds_up_says_so_and_is_finished_later(booth, store, home):
    say(store, "ana", "I work at Quorvex.")
    with closing(sqlite3.connect(store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM turns").fetchall()
        forgetting.forget_visitor(store, "ana", by="test", scrub_now=False)
        with pytest.raises(KioskError, match="traces of it may remain"):
            scrubbing.scrub(store, patience_s=0.2)
    Upkeep(booth).drain()
    assert files_holding(home, "quorvex") == []


def test_all_who_see_one_erasure_rewrite_the_file_once(store, home, monkeypatch):
    say(store, "ana", "I work at Quorvex.")
    forgetting.forget_visitor(store, "ana", by="test", scrub_now=False)
    rewrite, together = Mock(wraps=scrubbing._rewrite), threading.Barrier(3)
    monkeypatch.setattr(scrubbing, "_rewrite", rewrite)

    def scrub_and_look(_):
        together.wait()
        scrubbing.scrub(store)
        return scrubbing.is_scrub_due(store)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(scrub_and_look, range(3))) == [False] * 3
    assert (rewrite.call_count, files_holding(home, "quorvex")) == (1, [])


def test_deleting_a_turn_brings_back_the_fact_that_it_replaced(store, home):
    said = say(
        store, "ana", "I work at Globex.", "I moved to Zintrop.", "> Zintrop!", "Bye.", "> Enjoy Zintrop."
    )
    forgetting.delete_turn(store, said[1], by="test")
    assert files_holding(home, "zintrop") == []
    assert texts(store, "ana") == ["I work at Globex.", "Bye.", "Enjoy […]."]
    assert memory_of(store, "ana", "company").sources == [said[0]]
    assert show_visitor(store, "ana", by="test")["company"] == "Globex"


def test_deleting_a_turn_takes_it_out_of_the_history(store, home):
    old, _ = say(store, "ana", "I work at Quorvex.", "I moved to Acme.")
    forgetting.delete_turn(store, old, by="test")
    assert files_holding(home, "quorvex") == []
    assert remembered(store, "ana") == ["Works at Acme"]


def test_a_fact_is_redrawn_in_the_words_of_the_turn_that_is_left(store, home):
    fuller, plainer = say(store, "ana", "We need backups for Quorvex.", "We need backups.")
    forgetting.delete_turn(store, fuller, by="test")
    catch_up(store)
    assert files_holding(home, "quorvex") == []
    need = memory_of(store, "ana", "needs")
    assert (need.content, need.sources) == ("Needs backups", [plainer])


def test_deleting_a_denial_restores_the_fact(store):
    _, denial = say(store, "ana", "We need SSO.", "We don't need SSO.")
    forgetting.delete_turn(store, denial, by="test")
    assert remembered(store, "ana") == ["Needs SSO"]


def test_deleting_a_turn_clears_the_details_that_it_gave(store, home):
    turn, *_ = say(
        store, "ana", "it's quorvex at example dot com", "> Right?", "Yes", "> Sent to quorvex@example.com."
    )
    with store.write() as db:
        update_visitor(db, "ana", email="quorvex@example.com", name="Ana")
    forgetting.delete_turn(store, turn, by="test")
    assert files_holding(home, "quorvex") == []
    assert show_visitor(store, "ana", by="test")["name"] == "Ana"


def test_deleting_a_memory_blanks_its_words_and_spares_the_rest_of_the_turn(store, home):
    turn, *_ = say(store, "ana", "I'm a nurse at Quorvex.", "> Quorvex, good.", "Now I work at Zintrop.")
    with store.write() as db:
        add_unanswered(db, "ana", turn, "I'm a nurse at Quorvex.", at=time.time())
    company = memory_of(store, "ana", "company")
    shared.propose(store, company.id, by="test")
    forgetting.delete_memory(store, company.id, by="test")
    catch_up(store)
    assert files_holding(home, "quorvex") == files_holding(home, "zintrop") == []
    assert texts(store, "ana") == ["I'm a nurse at […].", "[…], good.", "Now I work at […]."]
    assert remembered(store, "ana", state=None) == ["Works as nurse"]


def test_deleting_a_corrected_memory_erases_each_version(store, home):
    memory = control.add(store, "ana", "The code is quorvex.", by="test")
    control.correct(store, memory.id, "The code is zintrop.", by="test")
    forgetting.delete_memory(store, memory.id, by="test")
    assert files_holding(home, "quorvex") == files_holding(home, "zintrop") == []


def test_forgetting_a_session_spares_the_others(store, home):
    say(store, "ana", "I work at Acme.", session="monday")
    say(store, "ana", "I moved to Zintrop.", session="tuesday")
    control.add(store, "ana", "The code is quorvex.", by="test", session_id="tuesday")
    forgetting.forget_session(store, "ana", "tuesday", by="test")
    assert files_holding(home, "quorvex") == files_holding(home, "zintrop") == []
    assert remembered(store, "ana") == ["Works at Acme"]


def test_nothing_is_deleted_outside_the_named_scope(store):
    (turn,) = say(store, "ana", "I work at Acme.")
    for delete, target in (
        (forgetting.delete_turn, turn),
        (forgetting.delete_memory, memory_of(store, "ana", "company").id),
    ):
        with pytest.raises(KioskError, match="There is no"):
            delete(store, target, by="test", within="ben")
    assert remembered(store, "ana") == ["Works at Acme"]


def test_moved_turns_take_their_facts_and_questions_along(store):
    _, strangers = say(store, "ana", "I work at Acme.", "I work at Globex.")
    with store.write() as db:
        add_unanswered(db, "ana", strangers, "I work at Globex.", at=time.time())
        add_visitor(db, "ben")
        forgetting.move_turns(db, [strangers], "ben", "new visit")
        assert db.scalar(select(unanswered.c.visitor_id)) == "ben"
    catch_up(store)
    assert (remembered(store, "ana"), remembered(store, "ben")) == (["Works at Acme"], ["Works at Globex"])


def test_retention_erases_on_its_own_and_only_what_is_old(booth, store, home):
    long_ago = time.time() - 31 * DAY_S
    say(store, "ana", "I work at Quorvex.", at=long_ago)
    say(store, "ben", "We need Zintrop.", at=long_ago, session="first")
    say(store, "ben", "We need backups.", session="second")
    monthly = replace(booth, settings=booth.settings.model_copy(update={"retention_days": 30}))
    with closing(monthly), closing(Upkeep(monthly)) as upkeep:
        upkeep.start()
        while files_holding(home, "quorvex") or files_holding(home, "zintrop"):
            time.sleep(0.05)
    assert [one["id"] for one in list_visitors(store, by="test")] == ["ben"]
    assert remembered(store, "ben") == ["Needs backups"]


def test_retention_does_not_trust_another_laptop_s_clock(store):
    say(store, "ana", "I work at Acme.", at=1, learn=False, laptop_id="a laptop whose clock was reset")
    assert retention.expire(store, time.time() - DAY_S) == 0
    assert retention.expire(store, time.time()) == 1
    assert list_visitors(store, by="test") == []
