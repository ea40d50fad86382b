import asyncio
import signal
import subprocess
import sys
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from booth.alerts import raise_alert
from booth.insights.report import Line, Report
from owner_bot import account, overview, pushes, service
from owner_bot.account import read_account
from owner_bot.delivery import Courier
from owner_bot.messages import say, split, units
from tests.support.erasure import files_holding
from tests.support.stores import wait_for
from tests.support.telegram_server import OWNER, TOKEN

TEXT = st.text(st.sampled_from("ab 🙂é<&"), max_size=60)


@given(st.lists(st.builds(Line, TEXT, TEXT), max_size=8), st.integers(4, 50))
def test_splitting_loses_nothing_and_every_part_fits(lines, limit):
    parts = split(Report(lines), limit)
    assert all(0 < units(part.text) <= limit for part in parts)
    assert "".join("".join(part.text for part in parts).split()) == "".join(str(Report(lines)).split())
    bold = b"".join(
        part.text.encode("utf-16-le")[2 * at : 2 * (at + size)] for part in parts for at, size in part.bold
    )
    assert "".join(bold.decode("utf-16-le").split()) == "".join(
        "".join(line.strong for line in lines).split()
    )


def test_5000_emoji_arrive_whole_through_a_429(booth, telegram):
    telegram.burst = 2

    async def send():
        async with read_account().connect() as bot:
            await Courier(bot, booth.store).send(OWNER, say("🙂" * 5000))

    asyncio.run(send())
    assert "".join(one.text for one in telegram.sent) == "🙂" * 5000
    assert telegram.refusals == [429]


def test_a_webhook_left_from_an_earlier_use_is_removed(telegram, start_bot):
    telegram.webhook = True
    start_bot()
    assert "/digest" in telegram.ask(OWNER, "/help").text


def test_a_crashed_bot_starts_again(telegram, start_bot, monkeypatch):
    outcomes = iter([ZeroDivisionError()])

    def lease(_booth):
        if error := next(outcomes, None):
            raise error
        return True

    monkeypatch.setattr(service, "hold_telegram_lease", lease)
    monkeypatch.setattr("owner_bot.running._RESTART_S", 0.01)
    start_bot()
    assert "/digest" in telegram.ask(OWNER, "/help").text


def test_requests_that_telegram_accepts_and_never_answers_are_made_again(telegram, start_bot, monkeypatch):
    monkeypatch.setattr(account, "_SILENCE_S", 1)
    monkeypatch.setattr(service, "_POLL_S", 1)
    telegram.ignoring = {"getMe", "getUpdates", "sendMessage"}
    start_bot()
    assert "/digest" in telegram.ask(OWNER, "/help").text
    assert not telegram.ignoring


@pytest.fixture
def never():
    event = threading.Event()
    yield event
    event.set()


def test_stuck_commands_hold_up_no_other(chat, never, monkeypatch):
    monkeypatch.setattr(service, "_IN_TURN_S", 0.05)
    monkeypatch.setattr(overview, "status_report", lambda _booth: never.wait() and Report())
    for _ in range(10):
        chat.write(OWNER, "/status")
    assert "/digest" in chat.ask(OWNER, "/help").text


def test_an_alert_that_got_stuck_is_prepared_again(booth, telegram, start_bot, never, monkeypatch):
    monkeypatch.setattr(service, "_STUCK_S", 0.5)
    wordings = iter([lambda: never.wait() and None])
    monkeypatch.setattr(pushes, "_fault", lambda *_: next(wordings, lambda: say("Unplugged."))())
    with booth.store.write() as db:
        raise_alert(db, "fault", {"part": "microphone", "message": "Unplugged."})
    start_bot()
    assert telegram.next_to(OWNER).text == "Unplugged."


def test_the_bot_alone_serves_until_told_to_stop_and_a_second_one_waits(home, telegram, start_bot, faults):
    with subprocess.Popen([sys.executable, "-m", "kiosk", "bot"], stderr=subprocess.PIPE, text=True) as alone:
        try:
            telegram.ask(OWNER, "/help")
            start_bot()
            assert "already polls" in wait_for(lambda: faults)[0]
            assert telegram.refusals == []
        finally:
            alone.send_signal(signal.SIGTERM)
        assert "Traceback" not in alone.communicate(timeout=60)[1]
    assert alone.returncode == 0
    telegram.ask(OWNER, "/help")
    assert files_holding(home, TOKEN) == []


def test_a_revoked_token_ends_the_command_without_showing_it(booth, home, telegram, run_kiosk):
    telegram.revoked = True
    result = run_kiosk("bot", expect=2)
    assert "revoked" in result.stderr
    assert TOKEN not in result.stdout + result.stderr
    assert files_holding(home, TOKEN) == []
