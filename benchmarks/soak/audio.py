"""The real `kiosk start` in a terminal, on the embedded model, with visitors at a virtual microphone.

Each minute a visitor introduces themselves, asks a question and leaves. Every third one asks for it more
simply, which is the embedded model's turn. All the while, recorded people talk at a distance.
"""

import time
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from benchmarks.soak import gauges, visitors
from booth import paths
from booth.brain.models import fetch_models
from booth.folder import Booth
from kiosk.audio.samples import RATE
from tests.support import sounds
from tests.support.pulse import Pulse, spoken
from tests.support.terminal import Kiosk

_VISIT_S = 60
_LATE_S = 3
_READING_MINUTES = 10
_HALL_DB, _FAN_DB = -52, -62


def run(booth: Booth, data: Path, minutes: int) -> None:
    fetch_models(booth)
    talkers = [
        [soundfile.read(clip, dtype="float32")[0] for clip in sorted(folder.glob("*.flac"))]
        for folder in sorted((data / "speech").glob("*/"))
    ]
    if not talkers:
        raise SystemExit(f"{data} holds no speech/*/*.flac.")
    options = (paths.home() / "events.jsonl", "--booth", booth.folder)
    readings, waits = [], []
    with Pulse() as pulse:
        began = time.time()
        with Kiosk(*options, env=pulse.env) as kiosk:
            kiosk.wait_until(lambda: kiosk.events("ready"), "ready", timeout=300)
            print(f"Ready after {kiosk.events('ready')[0]['t'] - began:.1f} s, with nothing cached.")
            print(gauges.header("Minutes"))
            for minute in range(1, minutes + 1):
                waits.append(_play_visit(pulse, kiosk, minute, talkers))
                if minute % _READING_MINUTES == 0 or minute == minutes:
                    readings.append(gauges.read_gauges(str(minute), kiosk.process))
                    print(readings[-1], flush=True)
            lines = kiosk.events()
            print(f"Exit status: {kiosk.stop()}")
    print(gauges.growth(readings))
    third = max(minutes // 3, 1)
    first, last = ([wait for wait in part if wait is not None] for part in (waits[:third], waits[-third:]))
    print(f"Question's end to caption: first third {gauges.spread(first)}, last {gauges.spread(last)}")
    late = sum(wait is not None and wait > _LATE_S for wait in waits)
    print(f"Of {minutes} questions, {waits.count(None)} got no reply, and {late} waited over {_LATE_S} s.")
    heard = sum(line["event"] == "heard" for line in lines)
    print(f"Turns heard: {heard}, of {sum(len(_script(minute + 1)) for minute in range(minutes))} spoken.")
    print("Events:", dict(Counter(f"{line['event']} {line.get('kind', '')}".strip() for line in lines)))


def _script(minute: int) -> dict[int, str]:
    """What the visitor says, by the second."""
    script = {0: visitors.introduction(minute), 10: visitors.question(minute), 52: "Goodbye."}
    return script | ({32: visitors.SIMPLER} if minute % 3 == 0 else {})


def _play_visit(pulse: Pulse, kiosk: Kiosk, minute: int, talkers: list[list[Any]]) -> float | None:
    """One minute of unbroken sound. Returns the wait for the answer's caption."""
    speech = {at: sounds.trimmed(spoken(text)) for at, text in _script(minute).items()}
    hall = sounds.at_level(sounds.babble(talkers, _VISIT_S, seed=minute), _HALL_DB)
    fan = sounds.at_level(sounds.hiss(_VISIT_S, seed=minute), _FAN_DB)
    track = sounds.mixed(hall, fan, *(sounds.joined(at + 1, words) for at, words in speech.items()))
    began = time.time()
    pulse.play(np.clip(track, -1, 1))
    asked_at = began + 11 + len(speech[10]) / RATE
    answers = (line for line in kiosk.events("said") if line["kind"] != "host")
    replies = [line["t"] - asked_at for line in answers if 0 < line["t"] - asked_at < 18]
    return min(replies, default=None)
