"""Each laptop's heartbeat, and whether one has gone silent."""

import socket
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import psutil
from sqlalchemy import Connection, literal, select, tuple_
from sqlalchemy.dialects.sqlite import insert

from booth.store.database import Store, StoreFullError
from booth.store.tables.owners import laptop_sightings, laptops

_HEARTBEAT_S = 20
_SILENT_AFTER_S = 180


@dataclass(frozen=True)
class LaptopStatus:
    id: str
    name: str
    state: Literal["in a visit", "waiting", "stopped", "silent"]
    faults: dict[str, str]
    battery_percent: int | None
    """None on mains power."""
    seen_at: float
    """By this machine's clock."""
    reported_at: float


def report_status(store: Store, *, in_visit: bool, faults: Mapping[str, str], running: bool = True) -> None:
    """Call it every few seconds, and with `running=False` at a clean stop. It writes only when it has to."""
    now = time.time()
    status = {"running": running, "in_visit": in_visit, "faults": dict(faults)}
    with store.read() as db:
        last = db.execute(select(laptops).where(laptops.c.id == store.laptop_id)).mappings().first()
    unchanged = last and all(last[field] == value for field, value in status.items())
    if last and unchanged and 0 <= now - last["reported_at"] < _HEARTBEAT_S:
        return
    row = status | {"name": laptop_name(), "battery_percent": _battery_percent(), "reported_at": now}
    with store.write() as db:
        report = insert(laptops).values(id=store.laptop_id, **row)
        db.execute(report.on_conflict_do_update(index_elements=["id"], set_=row))
        # Or a laptop that died hours ago would look alive to the first owner who asks here.
        _note_sightings(db, now)


def laptop_statuses(store: Store, *, silent_after_s: float = _SILENT_AFTER_S) -> list[LaptopStatus]:
    now = time.time()
    with store.read() as db:
        reports = db.execute(select(laptops).order_by(laptops.c.name, laptops.c.id)).all()
        sightings = {row.id: row for row in db.execute(select(laptop_sightings))}
    names = [report.name for report in reports]
    statuses, unseen = [], False
    for report in reports:
        sighting = sightings.get(report.id)
        if report.id == store.laptop_id:
            seen_at = report.reported_at
        elif sighting and sighting.reported_at == report.reported_at:
            seen_at = sighting.seen_at
        else:
            seen_at, unseen = now, True
        state: Literal["in a visit", "waiting", "stopped", "silent"]
        if not report.running:
            state = "stopped"
        elif now - seen_at > silent_after_s:
            state = "silent"
        else:
            state = "in a visit" if report.in_visit else "waiting"
        name = report.name if names.count(report.name) == 1 else f"{report.name}-{report.id[:4]}"
        health = (report.faults, report.battery_percent)
        statuses.append(LaptopStatus(report.id, name, state, *health, seen_at, report.reported_at))
    if unseen:
        with suppress(StoreFullError), store.write() as db:
            _note_sightings(db, now)
    return statuses


def _note_sightings(db: Connection, now: float) -> None:
    seen = select(*laptop_sightings.c["id", "reported_at"])
    new = select(*laptops.c["id", "reported_at"], literal(now))
    new = new.where(tuple_(*laptops.c["id", "reported_at"]).not_in(seen))
    db.execute(insert(laptop_sightings).prefix_with("OR REPLACE").from_select(list(laptop_sightings.c), new))


def laptop_name() -> str:
    return socket.gethostname().split(".")[0] or "laptop"


def _battery_percent() -> int | None:
    try:
        battery = psutil.sensors_battery()
    except OSError:
        return None
    return round(battery.percent) if battery and not battery.power_plugged else None
