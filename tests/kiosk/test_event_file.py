import json
from contextlib import closing

import pytest

from booth.events import Heard, Said
from booth.memory.forgetting import delete_turn, forget_visitor
from kiosk.event_file import EventFile
from tests.support.erasure import files_holding
from tests.support.talk import say


def write_two_visits(booth, path):
    """Returns the id of Ana's first turn."""
    first, _ = say(booth.store, "ana", "I build zeppelins, Zoë", "What is the price?")
    say(booth.store, "ben", "I build kites")
    with closing(EventFile(path)) as file:
        file.write(Heard(visitor="ana", text="I build zeppelins, Zoë", via="keyboard"))
        file.write(Said(visitor="ana", text="Zeppelins, I see.", kind="host"))
        file.write(Heard(visitor="ana", text="What is the price?", via="keyboard"))
        file.write(Heard(visitor="ben", text="I build kites", via="keyboard"))
    return first


@pytest.mark.parametrize("whole_visitor", [True, False])
def test_erasure_blanks_a_file_under_home_in_place(booth, home, whole_visitor):
    path = home / "mine" / "events.jsonl"
    turn = write_two_visits(booth, path)
    size = path.stat().st_size
    forget_visitor(booth.store, "ana", by="test") if whole_visitor else delete_turn(
        booth.store, turn, by="test"
    )
    texts = [json.loads(line)["text"] for line in path.read_text().splitlines()]
    assert texts == ["", "", "" if whole_visitor else "What is the price?", "I build kites"]
    assert path.stat().st_size == size and not files_holding(home, "zeppelin")


def test_a_file_elsewhere_is_private_and_left_as_it_is(booth, tmp_path):
    path = tmp_path / "events.jsonl"
    write_two_visits(booth, path)
    forget_visitor(booth.store, "ana", by="test")
    assert "zeppelins" in path.read_text() and path.stat().st_mode & 0o077 == 0
