"""Which remotes the environment names. Their libraries are loaded only then."""

import os
from typing import TYPE_CHECKING

from booth import paths
from booth.folder import Booth
from booth.sync.errors import SetupError

if TYPE_CHECKING:
    from booth.sync.engram.server import EngramServer
    from booth.sync.hub.connection import HubConnection


def hub_url() -> str:
    return os.environ.get("KIOSK_HUB_URL", "").strip()


def engram_key() -> str:
    return os.environ.get("ENGRAM_API_KEY", "").strip()


def configured_remotes(booth: Booth) -> list[str]:
    if paths.is_demo(booth.folder):  # Invented visitors must not reach a real hub or mirror.
        return []
    # The hub first: the mirror also carries out the erasures that come down from it.
    return [part for part, setting in (("hub", hub_url()), ("mirror", engram_key())) if setting]


def open_hub(*, deadline_s: float = 30) -> "HubConnection":
    try:
        from booth.sync.hub.connection import HubConnection
    except ImportError as error:
        raise SetupError(
            f"KIOSK_HUB_URL is set, but {error.name or 'psycopg'} is not installed.",
            remedy='Start through scripts/run.sh, or run `pip install ".[hub]"` in the checkout.',
        ) from error
    return HubConnection(hub_url(), deadline_s=deadline_s)


def open_engram() -> "EngramServer":
    from booth.sync.engram.server import EngramServer

    return EngramServer(engram_key(), os.environ.get("ENGRAM_BASE_URL", "").strip() or None)
