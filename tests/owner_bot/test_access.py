import re
import time

import pytest
from click.testing import CliRunner

from kiosk.cli import kiosk
from owner_bot import owners
from owner_bot.routing import MENU
from tests.support.stores import column
from tests.support.telegram_server import GROUP, OWNER, STRANGER
from tests.support.visitors import came


def code_in(link):
    return re.search(r"t\.me/example_booth_bot\?start=([\w-]{1,64})$", link.strip())[1]


def test_a_stranger_learns_nothing_and_changes_nothing(booth, chat):
    came(booth, "Ana", "Can it iron?", email="ana@example.com", consent=True)
    confirmation, question = chat.ask(OWNER, "/forget Ana"), chat.ask(OWNER, "/questions")
    for text in (*(f"/{command} Ana" for command in MENU), "who came?", "/start", "/start wrong"):
        chat.write(STRANGER, text)
    chat.press(STRANGER, confirmation, "Yes, erase")
    chat.write(STRANGER, "Yes, it irons.", reply_to=question)
    chat.ask(OWNER, "/status")
    assert [one.text for one in chat.sent if one.chat == STRANGER] == [
        f"This bot is private. Your Telegram user id is {STRANGER}."
    ]
    assert column(booth.store, "SELECT name FROM visitors") == ["Ana"]
    assert column(booth.store, "SELECT id FROM answers") == []


def test_a_group_hears_nothing_even_when_an_owner_asks_there(booth, chat):
    came(booth, "Ana")
    chat.write(STRANGER, "/visitor Ana", chat=GROUP)
    chat.write(OWNER, "who came? just chatting", chat=GROUP)
    chat.write(OWNER, "/digest@another_bot", chat=GROUP)
    assert "Ana" in chat.ask(OWNER, "/visitor Ana", chat=GROUP).text
    assert [one.chat for one in chat.sent] == [OWNER]


def test_a_link_pairs_one_owner_once_and_they_can_be_removed(booth, chat):
    printed = CliRunner().invoke(kiosk, ["bot", "--pair"]).stdout
    assert "█" in printed
    code = code_in(printed)
    assert "Paired" in chat.ask(7, f"/start {code}").text
    assert "used or has expired" in chat.ask(8, f"/start {code}").text
    assert "visitors today" in chat.ask(7, "/status", "visitors today").text
    spare = code_in(chat.tap(7, chat.ask(7, "/owners"), "Invite").text)
    chat.tap(OWNER, chat.ask(OWNER, "/owners"), "Remove Person 7")
    assert "used or has expired" in chat.ask(7, f"/start {spare}").text
    assert "No paired owner" in CliRunner().invoke(kiosk, ["bot", "--unpair", "7"]).stderr


def test_a_link_expires(booth, monkeypatch):
    code = code_in(owners.pairing_link(booth.store, "example_booth_bot"))
    later = time.time() + owners.PAIRING_MINUTES * 60 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert not owners.pair(booth.store, code, 7, "Late")


def test_muting_does_not_make_a_listed_owner_permanent(booth):
    owners.set_muted(booth.store, 7, ["digest"])
    assert owners.list_owners(booth.store, [7])[7].muted == {"digest"}
    assert owners.list_owners(booth.store, []) == {}


@pytest.mark.parametrize(
    ("variable", "value"),
    [("TELEGRAM_BOT_TOKEN", ""), ("TELEGRAM_ALLOWED_USERS", "*"), ("KIOSK_TELEGRAM_URL", "localhost")],
)
def test_a_bad_setting_is_named(booth, telegram, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    result = CliRunner().invoke(kiosk, ["bot"])
    assert result.exit_code == 2
    assert variable in result.stderr
