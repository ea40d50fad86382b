"""A local Bot API server that enforces Telegram's documented limits and errors."""

import email
import email.policy
import json
import math
import re
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "123456:EXAMPLE-token_for-tests"
BOT = {"id": 123456, "is_bot": True, "first_name": "Booth", "username": "example_booth_bot"}
OWNER, STRANGER, GROUP = 1001, 2002, -3003


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


@dataclass
class Sent:
    chat: int
    id: int
    text: str = ""
    entities: list = field(default_factory=list)
    buttons: dict = field(default_factory=dict)
    rows: list = field(default_factory=list)
    file_name: str | None = None
    file: bytes | None = None
    deleted: bool = False


def units(text):
    return len(text.encode("utf-16-le")) // 2


class TelegramServer:
    def __init__(self, burst=1000):
        """`burst` messages reach a chat at once, and after them one a second."""
        self.sent, self.changes, self.refusals, self.commands, self.acknowledged = [], [], [], [], []
        self.last_update = None
        self.revoked = False
        self.webhook = False
        self.ignoring = set()  # Methods whose next request is accepted and never answered.
        self.opened = set()  # The users who wrote to the bot and have not blocked it.
        self.burst = burst
        self._paid_until, self._updates, self._poller = {}, [], None
        self._ids = count(1)
        self._changed = threading.Condition()
        self._connections = set()
        self._http, self._port = None, 0

    def __enter__(self):
        self.come_back()
        return self

    def __exit__(self, *_):
        self.go_down()

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}"

    @property
    def environment(self):
        return {"TELEGRAM_BOT_TOKEN": TOKEN, "KIOSK_TELEGRAM_URL": self.url}

    def come_back(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler)
        self._http.telegram, self._port = self, self._http.server_port
        self._http.handle_error = lambda *_: None  # A client that hangs up is no news.
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def go_down(self):
        if http := self._http:
            self._http = None
            http.shutdown()
            http.server_close()
            for connection in list(self._connections):
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
            with self._changed:
                self._poller = None
                self._changed.notify_all()

    # What people do.

    def write(self, user, text, *, chat=None, reply_to=None):
        message = _message(chat or user, next(self._ids), _user(user))
        message |= {"text": text} if text else {"dice": {"emoji": "🎲", "value": 1}}
        if reply_to:
            message["reply_to_message"] = _message(reply_to.chat, reply_to.id, BOT) | {"text": reply_to.text}
        if chat is None:
            self.opened.add(user)
        self._queue(message=message)

    def press(self, user, sent, label):
        (data,) = [data for text, data in sent.buttons.items() if label in text]
        press = {"id": str(next(self._ids)), "from": _user(user), "chat_instance": "1", "data": data}
        self._queue(callback_query=press | {"message": _message(sent.chat, sent.id, BOT)})

    def wait_for(self, condition, timeout_s=200):
        deadline = time.monotonic() + timeout_s
        with self._changed:
            while not (found := condition()):
                assert time.monotonic() < deadline, (
                    f"Never happened. Sent: {[one.text for one in self.changes]}"
                )
                self._changed.wait(0.05)
        return found

    def next_to(self, chat, holding="", *, after=0):
        """The first message or edit, from `changes[after]` on, whose text or file name holds the words."""

        def fits(one):
            return one.chat == chat and holding in (one.file_name or one.text) and (holding or not one.file)

        return self.wait_for(lambda: next(filter(fits, self.changes[after:]), None))

    def ask(self, user, text, holding="", **options):
        after = len(self.changes)
        self.write(user, text, **options)
        return self.next_to(user, holding, after=after)

    def tap(self, user, sent, label, holding=""):
        after = len(self.changes)
        self.press(user, sent, label)
        return self.next_to(user, holding, after=after)

    def deliver(self, update):
        """Telegram delivers one again if its poller stopped before the next request."""
        with self._changed:
            self._updates.append(update)
            self._changed.notify_all()

    def _queue(self, **update):
        self.last_update = {"update_id": next(self._ids), **update}
        self.deliver(self.last_update)

    # What the bot does.

    def call(self, token, method, fields):
        with self._changed:
            try:
                if token != TOKEN or self.revoked:
                    raise ApiError(401, "Unauthorized")
                if not hasattr(self, f"_on_{method}"):
                    raise ApiError(404, "Not Found")
                return 200, {"ok": True, "result": getattr(self, f"_on_{method}")(fields)}
            except ApiError as error:
                self.refusals.append(error.status)
                return error.status, error.body
            finally:
                self._changed.notify_all()

    def _on_getMe(self, _fields):
        return BOT

    def _on_deleteWebhook(self, _fields):
        self.webhook = False
        return True

    def _on_setMyCommands(self, fields):
        commands = json.loads(fields["commands"])
        for one in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", one["command"]) or not 0 < len(one["description"]) <= 256:
                raise ApiError(400, "Bad Request: BOT_COMMAND_INVALID")
        self.commands = [one["command"] for one in commands]
        return True

    def _on_getUpdates(self, fields):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        me = self._poller = object()
        self._updates = [one for one in self._updates if one["update_id"] >= int(fields.get("offset", 0))]
        self._changed.notify_all()
        self._changed.wait_for(
            lambda: self._updates or self._poller is not me, float(fields.get("timeout", 0))
        )
        if self._poller is not me:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return self._updates[:100]

    def _on_answerCallbackQuery(self, fields):
        self.acknowledged.append(fields["callback_query_id"])
        return True

    def _on_sendMessage(self, fields):
        return self._add(Sent(self._admit(fields), next(self._ids), **_content(fields)))

    def _on_sendPhoto(self, fields):
        name, content = fields["photo"]
        if not content.startswith((b"\x89PNG", b"\xff\xd8")) or len(content) > 10 * 2**20:
            raise ApiError(400, "Bad Request: IMAGE_PROCESS_FAILED")
        return self._add(Sent(self._admit(fields), next(self._ids), file_name=name, file=content))

    def _on_sendDocument(self, fields):
        name, content = fields["document"]
        if not content:
            raise ApiError(400, "Bad Request: file must be non-empty")
        if len(content) > 50 * 2**20:
            raise ApiError(413, "Request Entity Too Large")
        return self._add(Sent(self._admit(fields), next(self._ids), file_name=name, file=content))

    def _on_editMessageText(self, fields):
        old = self._find(fields, "edit")
        new = Sent(self._admit(fields), old.id, **_content(fields))
        if new == old:
            raise ApiError(400, "Bad Request: message is not modified")
        self.sent[self.sent.index(old)] = new
        self.changes.append(new)
        return _message(new.chat, new.id, BOT) | {"text": new.text}

    def _on_deleteMessage(self, fields):
        self._find(fields, "delete").deleted = True
        return True

    def _find(self, fields, action):
        for one in self.sent:
            if (one.chat, one.id) == (int(fields["chat_id"]), int(fields["message_id"])) and not one.deleted:
                return one
        raise ApiError(400, f"Bad Request: message to {action} not found")

    def _admit(self, fields):
        chat, now = int(fields["chat_id"]), time.monotonic()
        if chat > 0 and chat not in self.opened:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
        paid_until = max(self._paid_until.get(chat, now), now)
        if (early_s := paid_until - now - (self.burst - 1)) > 0:
            wait = math.ceil(early_s)
            raise ApiError(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
        self._paid_until[chat] = paid_until + (1 if chat > 0 else 3)
        return chat

    def _add(self, sent):
        self.sent.append(sent)
        self.changes.append(sent)
        return _message(sent.chat, sent.id, BOT) | {"text": sent.text}


def _content(fields):
    text, entities = fields.get("text", ""), json.loads(fields.get("entities", "[]"))
    if "parse_mode" in fields:
        raise ApiError(400, "Bad Request: this server parses no markup")
    if not text.strip():
        raise ApiError(400, "Bad Request: message text is empty")
    if units(text) > 4096:
        raise ApiError(400, "Bad Request: message is too long")
    if any(entity["offset"] + entity["length"] > units(text) for entity in entities):
        raise ApiError(400, "Bad Request: entity ends after the end of the text")
    rows = json.loads(fields.get("reply_markup", "{}")).get("inline_keyboard", [])
    buttons = {button["text"]: button["callback_data"] for row in rows for button in row}
    if not all(0 < len(data.encode()) <= 64 for data in buttons.values()):
        raise ApiError(400, "Bad Request: BUTTON_DATA_INVALID")
    labels = [[button["text"] for button in row] for row in rows]
    return {"text": text, "entities": entities, "buttons": buttons, "rows": labels}


def _user(user_id):
    return {"id": user_id, "is_bot": False, "first_name": f"Person {user_id}"}


def _message(chat, message_id, sender):
    where = {"id": chat, "type": "private" if chat > 0 else "supergroup"}
    return {"message_id": message_id, "date": int(time.time()), "chat": where, "from": sender}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.telegram._connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.telegram._connections.discard(self.connection)

    def do_POST(self):
        token, _, method = self.path.removeprefix("/bot").partition("/")
        fields = self._fields()
        if method in self.server.telegram.ignoring:
            self.server.telegram.ignoring.remove(method)
            self.rfile.read()  # Until the client gives up.
            return
        status, reply = self.server.telegram.call(token, method, fields)
        body = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _fields(self):
        body, kind = self.rfile.read(int(self.headers.get("Content-Length", 0))), self.headers["Content-Type"]
        if not (kind or "").startswith("multipart/"):
            return dict(parse_qsl(body.decode()))
        form = email.message_from_bytes(
            f"Content-Type: {kind}\r\n\r\n".encode() + body, policy=email.policy.HTTP
        )
        fields = {}
        for part in form.iter_parts():
            name, content = (
                part.get_param("name", header="content-disposition"),
                part.get_payload(decode=True),
            )
            fields[name] = (part.get_filename(), content) if part.get_filename() else content.decode()
        return fields

    def log_message(self, *_):
        pass
