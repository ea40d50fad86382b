"""The bot's Telegram account, from the environment."""

import asyncio
import logging
import os
import re
import warnings
from dataclasses import dataclass, field

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError
from telegram.request import HTTPXRequest
from telegram.warnings import PTBDeprecationWarning

from booth.errors import KioskError

_TELEGRAM = "https://api.telegram.org"
_CHECK_S = 10.0
_SILENCE_S = 15.0
_NEW_TOKEN = "Set TELEGRAM_BOT_TOKEN to the token that @BotFather gives you, and start again."


@dataclass(frozen=True)
class Account:
    token: str = field(repr=False)
    server: str
    listed_owners: frozenset[int]

    def connect(self) -> Bot:
        _hide_from_logs(self.token)
        # Each 429 would otherwise print a warning over the kiosk's screen.
        warnings.filterwarnings("ignore", ".*`retry_after`", PTBDeprecationWarning)
        return Bot(
            self.token,
            base_url=f"{self.server}/bot",
            base_file_url=f"{self.server}/file/bot",
            request=HTTPXRequest(
                connection_pool_size=8, read_timeout=_SILENCE_S, pool_timeout=15, media_write_timeout=60
            ),
        )


def has_token() -> bool:
    return bool(os.environ.get("TELEGRAM_BOT_TOKEN", "").strip())


def read_account() -> Account:
    token = os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()
    if not token:
        raise KioskError("The bot has no token.", remedy=_NEW_TOKEN)
    if not re.fullmatch(r"[\w:.-]+", token, re.ASCII):
        raise KioskError("TELEGRAM_BOT_TOKEN holds characters that no token has.", remedy=_NEW_TOKEN)
    server = os.environ.get("KIOSK_TELEGRAM_URL", "").strip().rstrip("/") or _TELEGRAM
    if not re.match(r"https?://[^\s/]+\S*$", server):
        raise KioskError(
            "KIOSK_TELEGRAM_URL is not a web address.",
            remedy="Give the root of a Bot API server, or unset it.",
        )
    return Account(token, server, listed_owners())


def listed_owners() -> frozenset[int]:
    entries = re.findall(r"[^\s,;\[\]\"']+", os.environ.get("TELEGRAM_ALLOWED_USERS", ""))
    if not all(re.fullmatch(r"[0-9]{1,18}", entry) for entry in entries):
        raise KioskError(
            "TELEGRAM_ALLOWED_USERS holds something that is not a numeric user id.",
            remedy="List ids with commas between them, or unset it and run `kiosk bot --pair`.",
        )
    return frozenset(map(int, entries))


def bot_name(account: Account) -> str:
    async def ask() -> str:
        bot = account.connect()
        try:
            async with asyncio.timeout(_CHECK_S):
                await bot.initialize()
            return bot.username
        except (TelegramError, TimeoutError) as error:
            raise explain(error) from None
        finally:
            await bot.shutdown()

    return asyncio.run(ask())


def explain(error: Exception) -> KioskError:
    """In our own words, since the library's can hold the token."""
    if isinstance(error, InvalidToken):
        return KioskError(
            "Telegram rejects the bot's token: it is mistyped or was revoked.", remedy=_NEW_TOKEN
        )
    if isinstance(error, Conflict):
        return KioskError(
            "Another process is polling Telegram with the same bot token (409 Conflict).",
            remedy="Stop it, or give this booth a bot of its own. "
            "It is usually Hermes's gateway, or a second laptop with no hub.",
        )
    return KioskError(
        "Telegram cannot be reached.", remedy="Check the network. Alerts wait until it is back."
    )


def _hide_from_logs(token: str) -> None:
    # The library logs the token and every message at DEBUG, and httpx logs each URL, token and all.
    logging.getLogger("telegram").setLevel(logging.WARNING)
    _TOKEN_FILTER.tokens.add(token)
    logging.getLogger("httpx").addFilter(_TOKEN_FILTER)


class _TokenFilter(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self.tokens: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        return not any(token in record.getMessage() for token in tuple(self.tokens))


_TOKEN_FILTER = _TokenFilter()
