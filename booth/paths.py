"""Where data, models and shipped files live."""

import os
import stat
from pathlib import Path

from platformdirs import user_data_path

from booth.errors import KioskError

_PACKAGE = Path(__file__).parent
BUNDLED_BOOTHS = _PACKAGE / "examples"
DEMO_FOLDER = BUNDLED_BOOTHS / "demo"


def home() -> Path:
    return _from_environment("KIOSK_HOME") or user_data_path("booth-kiosk")


def models_folder() -> Path:
    # Not a cache folder: systems purge those, and a hall has no network to refill it.
    return _from_environment("KIOSK_MODELS") or user_data_path("booth-kiosk-models")


def made_booths() -> Path:
    """The folder that holds the booths made by `kiosk init`."""
    return home() / "booths"


def is_demo(folder: Path) -> bool:
    """Whether this is the booth that `kiosk demo` fills with invented visitors."""
    return folder.resolve() == DEMO_FOLDER.resolve()


def shipped(name: str) -> Path:
    """A file that lies at the top of a checkout, and inside the package in a wheel."""
    in_checkout = _PACKAGE.parent
    return (in_checkout if (in_checkout / "SOUL.md").is_file() else _PACKAGE / "_shipped") / name


def private_folder(folder: Path) -> Path:
    """Makes the folder, and any missing parent, readable by its owner alone."""
    try:
        for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
            missing.mkdir(mode=0o700, exist_ok=True)
        if not folder.is_dir():
            raise NotADirectoryError(20, "It is a file")
        mode = folder.stat().st_mode
        # A folder such as /tmp is everybody's, and what is put in it is private all the same.
        if mode & 0o077 and not mode & stat.S_ISVTX:
            folder.chmod(0o700)
    except OSError as error:
        raise KioskError(
            f"Cannot keep data in {folder}: {error.strerror}.",
            remedy="Set KIOSK_HOME to a folder of your own.",
        ) from error
    return folder


def write_private(path: Path, text: str) -> None:
    """Replaces a small file in one step, so that a crash leaves the old text or the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with open(draft, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().absolute() if value else None
