"""Starting the kiosk at login, in a terminal window with no shell behind it."""

import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from booth import paths
from booth.errors import KioskError

_NAME = "booth-kiosk"
_SETTING_PREFIXES = ("KIOSK_", "TELEGRAM_", "ENGRAM_", "HERMES_HOME")
# Each runs one program in a window of its own, and lasts as long as that program.
_TERMINALS = {
    "kitty": ["--start-as=fullscreen"],
    "foot": ["--fullscreen"],
    "alacritty": ["-o", 'window.startup_mode="Fullscreen"', "-e"],
    "gnome-terminal": ["--wait", "--full-screen", "--hide-menubar", "--"],
    "ptyxis": ["--standalone", "--maximize", "--"],
    "konsole": ["--nofork", "--fullscreen", "--hide-menubar", "--hide-tabbar", "-e"],
    "xfce4-terminal": ["--disable-server", "--fullscreen", "--hide-menubar", "-x"],
    "xterm": ["-fullscreen", "-fa", "DejaVu Sans Mono", "-fs", "20", "-e"],
    "x-terminal-emulator": ["-e"],
}


@dataclass(frozen=True)
class Installed:
    definition: Path
    launcher: Path
    warning: str | None = None


def install(start_arguments: Sequence[str]) -> Installed:
    """Replaces any earlier service, since a laptop has one screen."""
    launcher, definition = _launcher_path(), _definition_path()
    warning = None
    if sys.platform == "darwin":
        text = _launch_agent(launcher)
    else:
        terminal = next((name for name in _TERMINALS if shutil.which(name)), None)
        if terminal is None:
            terminal = "xterm"
            warning = "No terminal program was found. Install xterm, or the kiosk cannot open at login."
        text = _systemd_unit([shutil.which(terminal) or terminal, *_TERMINALS[terminal], str(launcher)])
    try:
        paths.private_folder(launcher.parent)
        paths.write_private(launcher, _launcher_script(start_arguments))
        launcher.chmod(0o700)
        definition.parent.mkdir(parents=True, exist_ok=True)
        paths.write_private(definition, text)
        if sys.platform != "darwin":
            # What `systemctl --user enable` does, but this also works from a session with no user manager.
            link = _enabling_link()
            link.parent.mkdir(exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(definition)
            _reload_systemd()
    except OSError as error:
        raise KioskError(
            f"Cannot write {error.filename}: {error.strerror}.", remedy="Check the folder's permissions."
        ) from error
    return Installed(definition, launcher, warning)


def uninstall() -> bool:
    """False if there was no service. A running kiosk goes on."""
    existed = _definition_path().exists()
    for path in (_enabling_link(), _definition_path(), _launcher_path()):
        path.unlink(missing_ok=True)
    if existed:
        _reload_systemd()
    return existed


def _launcher_script(start_arguments: Sequence[str]) -> str:
    """A login has none of this shell's variables, and tokens belong in a private file, not in a unit."""
    settings = {name: value for name, value in os.environ.items() if name.startswith(_SETTING_PREFIXES)}
    settings |= {"KIOSK_HOME": str(paths.home()), "KIOSK_MODELS": str(paths.models_folder())}
    exports = [
        f"export {name}={shlex.quote(settings[name])}" for name in sorted(settings) if name.isidentifier()
    ]
    command = shlex.join([sys.executable, "-P", "-m", "kiosk", "start", *start_arguments])
    return "\n".join(
        [
            "#!/bin/sh",
            "# Written by `kiosk service install`. Tries again until staff quit.",
            *exports,
            "stty -isig 2>/dev/null  # Or Ctrl+C would close the window while the kiosk loads.",
            "trap 'stty isig 2>/dev/null || true' EXIT",
            f"until {command}; do",
            "    sleep 5",
            "done",
            "",
        ]
    )


def _systemd_unit(command: Sequence[str]) -> str:
    return f"""[Unit]
Description=Booth kiosk
PartOf=graphical-session.target
After=graphical-session.target
StartLimitIntervalSec=0

[Service]
ExecStart={" ".join(map(_systemd_word, command))}
Restart=on-failure
RestartSec=2

[Install]
WantedBy=graphical-session.target
"""


def _systemd_word(word: str) -> str:
    for special, escaped in (("\\", "\\\\"), ('"', '\\"'), ("%", "%%"), ("$", "$$"), ("\n", "\\n")):
        word = word.replace(special, escaped)
    return f'"{word}"'


def _launch_agent(launcher: Path) -> str:
    agent = {
        "Label": _NAME,
        # Terminal, not launchd, has to be the parent: macOS grants the microphone to the application.
        "ProgramArguments": ["/usr/bin/open", "-a", "Terminal", str(launcher)],
        "RunAtLoad": True,
        "LimitLoadToSessionType": "Aqua",
    }
    return plistlib.dumps(agent).decode()


def _reload_systemd() -> None:
    if systemctl := shutil.which("systemctl"):
        subprocess.run([systemctl, "--user", "daemon-reload"], capture_output=True, check=False)


def _launcher_path() -> Path:
    return paths.home() / "start-at-login.command"


def _definition_path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_NAME}.plist"
    return _units_folder() / f"{_NAME}.service"


def _enabling_link() -> Path:
    return _units_folder() / "graphical-session.target.wants" / f"{_NAME}.service"


def _units_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
