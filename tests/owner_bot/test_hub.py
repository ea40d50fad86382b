from contextlib import ExitStack, closing

from booth.events import Said
from booth.insights import status
from booth.insights.status import report_status
from booth.sync.worker import SyncWorker, sync_now
from owner_bot.owners import pairing_link
from tests.support.postgres import Postgres
from tests.support.stage import Stage
from tests.support.stores import another_laptop, column, wait_for
from tests.support.telegram_server import OWNER
from tests.support.visitors import came, with_settings


def test_one_laptop_polls_for_all_and_another_takes_over(booth, telegram, start_bot, tmp_path, monkeypatch):
    monkeypatch.delenv("TELEGRAM_ALLOWED_USERS")
    monkeypatch.setattr(status, "_HEARTBEAT_S", 0)
    monkeypatch.setattr("owner_bot.watching._CATCH_UP_S", 0)
    with ExitStack() as stack:
        monkeypatch.setenv("KIOSK_HUB_URL", stack.enter_context(Postgres()).url("postgres"))
        far = stack.enter_context(closing(another_laptop(booth, tmp_path / "far")))
        link = pairing_link(far.store, "example_booth_bot")
        came(booth, "Near", "Is it expensive?")
        came(far, "Far", "How much does it cost?")
        report_status(far.store, in_visit=False, faults={})
        for laptop in (far, booth):
            assert sync_now(laptop).errors == []
            stack.enter_context(closing(SyncWorker(laptop))).start()

        first = stack.enter_context(closing(start_bot()))
        telegram.ask(OWNER, "/start " + link.partition("=")[2], "Paired")
        stack.enter_context(closing(start_bot(far)))
        assert "pricing: 2" in telegram.ask(OWNER, "/digest", "2 visitors").text

        stage = stack.enter_context(closing(Stage(far)))
        stage.type("I want to talk to a human")
        call = telegram.next_to(OWNER, "is asking for a person")
        telegram.write(OWNER, "Two minutes.", reply_to=call)
        wait_for(lambda: any("Two minutes." in said.text for said in stage.of(Said)))
        telegram.next_to(OWNER, "got your reply")

        with_settings(booth, silent_after_s=0.01)
        telegram.next_to(OWNER, "gone silent")
        with_settings(booth, silent_after_s=600)
        report_status(far.store, in_visit=False, faults={})
        telegram.next_to(OWNER, "is back")

        wait_for(lambda: not column(booth.store, "SELECT number FROM outbox"))
        assert telegram.refusals == []
        telegram.ask(OWNER, "/teach Can it iron? Not yet.", "Taught")
        assert sync_now(booth).errors == sync_now(far).errors == []
        first.close()
        telegram.deliver(telegram.last_update)
        telegram.next_to(OWNER, "already carried out")
        assert "3 visitors today" in telegram.ask(OWNER, "/status", "today").text
        assert sum("asking for a person" in one.text for one in telegram.sent) == 1
