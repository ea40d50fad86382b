"""What the provider needs from the place where memories are kept."""

from collections.abc import Sequence
from typing import Any, Protocol

Record = dict[str, Any]
"""Has `id`, `kind` (memory or turn), `scope`, `content` and `date`, and may have `name`."""


class RefusedError(ValueError):
    """Asking again would not help. The message is fit to show."""


class UnreachableError(OSError):
    """It may work later. The message is fit to show."""


class Backend(Protocol):
    """No call finds an id outside its scope. A refusal is a ValueError, and an outage an OSError."""

    name: str

    def search(self, scope: str, query: str, limit: int, attached: Sequence[str] = ()) -> list[Record]: ...

    def search_everyone(self, query: str, limit: int) -> list[Record]: ...

    def capture(self, scope: str, session: str, said: str, reply: str) -> None: ...

    def remember(self, scope: str, session: str, content: str) -> str | None: ...

    def content(self, scope: str, memory_id: str) -> str | None: ...

    def correct(self, scope: str, session: str, memory_id: str, content: str) -> str | None: ...

    def propose(self, scope: str, memory_id: str) -> None: ...

    def forget(self, scope: str, record_id: str) -> None: ...

    def forget_session(self, scope: str, session: str) -> int: ...

    def drift(self, scope: str | None) -> dict[str, Any]: ...

    def close(self) -> None: ...
