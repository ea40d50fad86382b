"""Reading booth.toml, with errors that name the key and its remedy."""

import difflib
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from booth.errors import KioskError
from booth.settings import Settings
from booth.settings.group import Group
from booth.textfiles import read_text


def read_settings(path: Path) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(settings_source(path)))
    except OSError as error:
        raise KioskError(f"Cannot read {path}: {error.strerror}.", remedy="Check its permissions.") from error
    except tomllib.TOMLDecodeError as error:
        raise KioskError(
            f"{path} is not valid TOML: {error}.",
            remedy='Fix that line. Text goes in straight quotes, as in name = "Example".',
        ) from error
    except ValidationError as error:
        problems = " ".join(_explain(problem) for problem in error.errors())
        raise KioskError(f"{path}: {problems}", remedy="Correct or remove it, then try again.") from error


def settings_source(path: Path) -> str:
    """Text copied from a web page brings no-break spaces, and from Markdown its code fence."""
    return re.sub(r"(?m)^```\w*$", "", read_text(path).replace("\xa0", " "))


def _explain(problem: Mapping[str, Any]) -> str:
    key = ".".join(str(part) for part in problem["loc"])
    if problem["type"] != "extra_forbidden":
        return f"`{key}`: {problem['msg'].removeprefix('Value error, ')}."
    known = _keys(Settings)
    # The same name in another table is likelier than a similar name in this one.
    close = [name for name in known if name.split(".")[-1] == problem["loc"][-1]]
    close = close or difflib.get_close_matches(key, known, n=1)
    return f"`{key}` is not a setting." + (f" Did you mean `{close[0]}`?" if close else "")


def _keys(group: type[Group], prefix: str = "") -> list[str]:
    keys = []
    for name, field in group.model_fields.items():
        keys.append(prefix + name)
        if isinstance(field.default, Group):
            keys += _keys(type(field.default), f"{prefix}{name}.")
    return keys
