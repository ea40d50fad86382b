"""For `kiosk doctor`. Each raises a SyncError unless its remote answers."""

from contextlib import closing

from booth.folder import Booth
from booth.sync.remotes import open_engram, open_hub


def check_hub(booth: Booth) -> None:
    with closing(open_hub(deadline_s=10)) as hub, hub.use() as postgres:
        postgres.execute("SELECT head FROM kiosk_booths WHERE booth = %s", (booth.id,))


def check_mirror(booth: Booth) -> None:
    with closing(open_engram()) as server:
        server.fetch(booth.store.laptop_id, "default")  # A scope that is always empty.
