"""Alerts that no visit raises: the evening digest, a silent laptop and a failing battery."""

import time
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import select

from booth.alerts import AlertKind, raise_alert
from booth.folder import Booth
from booth.insights.periods import day_period
from booth.insights.status import laptop_statuses
from booth.store.tables.owners import alerts
from booth.store.tables.visits import visits
from owner_bot.relay import raise_receipts

_LOW_BATTERY_PERCENT = 20
_CATCH_UP_S = 30


class Watch:
    """Make a new one whenever this laptop takes the lease."""

    def __init__(self, booth: Booth) -> None:
        self._booth = booth
        self._began = time.monotonic()
        self._raised: set[tuple[AlertKind, str]] = set()

    def look(self) -> None:
        raise_receipts(self._booth)
        self._evening()
        # A laptop that was itself cut off must hear from the others before it calls them silent.
        if time.monotonic() - self._began >= min(self._booth.settings.owner.silent_after_s, _CATCH_UP_S):
            self._laptops()

    def _evening(self) -> None:
        now = datetime.fromtimestamp(time.time(), self._booth.timezone)
        if now.time() < self._booth.settings.owner.digest_at:
            return
        day = day_period(now.date(), self._booth.timezone)
        with self._booth.store.read() as db:
            anybody = db.scalar(select(visits.c.id).where(day.holds(visits.c.started_at)).limit(1))
        if anybody:
            self._raise_once("digest", str(now.date()), {"day": str(now.date())})

    def _laptops(self) -> None:
        store = self._booth.store
        with store.read() as db:
            silences = db.scalars(select(alerts.c.payload).where(alerts.c.kind == "silence")).all()
        for laptop in laptop_statuses(store, silent_after_s=self._booth.settings.owner.silent_after_s):
            about = {"laptop": laptop.id, "part": "heartbeat"}
            if laptop.state == "silent":
                message = "The kiosk has gone silent. Check its power and network."
                self._raise_once(
                    "silence",
                    f"{laptop.id}:{laptop.reported_at}",
                    about | {"message": message, "since": laptop.reported_at},
                )
            elif laptop.state != "stopped":
                # A laptop that has only now taken over sees the last report as new, though it is not.
                theirs = {one.get("since") for one in silences if one["laptop"] == laptop.id}
                for since in theirs - {None, laptop.reported_at}:
                    self._raise_once("silence", f"{laptop.id}:{since}:over", about | {"message": None})
                if laptop.battery_percent is not None and laptop.battery_percent <= _LOW_BATTERY_PERCENT:
                    low = {
                        "part": "battery",
                        "message": f"The battery is at {laptop.battery_percent}%. Plug it in.",
                    }
                    self._raise_once("fault", f"{laptop.id}:battery:{int(time.time() // 3600)}", about | low)

    def _raise_once(self, kind: AlertKind, once: str, payload: Mapping[str, object]) -> None:
        if (kind, once) not in self._raised:
            with self._booth.store.write() as db:
                raise_alert(db, kind, payload, once=once)
            self._raised.add((kind, once))
