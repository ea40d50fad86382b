"""`kiosk backup` and `kiosk restore`."""

import os
import time
from dataclasses import asdict
from pathlib import Path

import click

from booth.errors import KioskError
from booth.folder import Booth
from kiosk.cli.common import json_option, print_json, print_text, with_booth


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The same as FILE.")
@json_option
@with_booth
def backup(booth: Booth, file: Path | None, output: Path | None, as_json: bool) -> None:
    """Copy the booth's data to FILE, or to a dated file in a folder. The kiosk can keep running."""
    from booth.backup.saving import back_up

    if file and output:
        raise KioskError("There are two names for the backup.", remedy="Give FILE or --output, not both.")
    target = (file or output or Path()).expanduser().absolute()
    if os.path.isdir(target):  # noqa: PTH112 - Path.is_dir raises for a folder that is closed to us.
        target /= f"{booth.id}-{time.strftime('%Y%m%d-%H%M%S')}.backup"
    visitors = back_up(booth, target)
    if as_json:
        print_json({"file": target, "visitors": visitors})
    else:
        print_text(f"Saved {_count(visitors)} to {target}.")
        click.echo(
            "It holds their words, and forgetting cannot reach it: delete it once you have a newer one."
        )


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--renamed", is_flag=True, help="Accept a backup that was made under another booth name.")
@click.option("--yes", is_flag=True, hidden=True, expose_value=False)  # Nothing is lost, so nothing is asked.
@json_option
@with_booth
def restore(booth: Booth, file: Path, renamed: bool, as_json: bool) -> None:
    """Bring back what a backup has and the booth lacks. Nobody erased since returns."""
    from booth.backup import restoring

    restored = restoring.restore(booth, file.expanduser().absolute(), any_booth=renamed)
    if as_json:
        print_json(asdict(restored))
        return
    click.echo(f"Restored {_count(restored.visitors)}. Everything that was already here is kept.")
    if restored.erased:
        click.echo(f"Left out {_count(restored.erased)} erased since the backup.")
    if restored.damaged_store:
        print_text(f"The damaged store is now {restored.damaged_store}. It holds visitors' words.")
        click.echo("Restart the kiosk if it is running.")


def _count(visitors: int) -> str:
    return f"{visitors} visitor{'' if visitors == 1 else 's'}"
