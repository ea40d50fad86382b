import os
import tempfile
from pathlib import Path

import click

from benchmarks.hall import echo, noise, voices
from benchmarks.hall.hall import Hall

_PARTS = {
    "answers": noise.answers,
    "bystanders": noise.bystanders,
    "nobody": noise.nobody,
    "pauses": noise.pauses,
    "people": noise.real_people,
    "echo": echo.self_interruptions,
    "cutting-in": echo.cutting_in,
    "voices": voices.changes,
}


@click.command()
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(list(_PARTS)))
@click.option("--seed", default=1, show_default=True, help="Thresholds were tuned on seed 0.")
def main(speech: Path, only: tuple[str, ...], seed: int) -> None:
    """SPEECH holds a folder of FLAC recordings for each of several people, such as from LibriSpeech."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["KIOSK_HOME"] = home
        hall = Hall(speech)
        print("| Measure | Figure | Target |\n|---|---|---|")
        for name in only or _PARTS:
            _PARTS[name](hall, seed)


if __name__ == "__main__":
    main()
