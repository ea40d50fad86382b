"""Hearing a visitor in noise, and hearing nobody when there is only noise."""

import time

import numpy as np

from benchmarks.hall.hall import Hall, report
from benchmarks.hall.questions import APPROVED, VISITOR_DB, ask, ask_with_pause
from kiosk.audio.samples import RATE, Samples
from tests.support import sounds

_LEAD_S, _TAIL_S = 10, 3


def answers(hall: Hall, seed: int) -> None:
    rooms = {"quiet": (lambda seconds, n: sounds.hiss(seconds, n), 40, "")}
    for below_db, target in ((10, "90% of quiet"), (5, "75% of quiet")):
        rooms[f"babble {below_db} dB below"] = (
            lambda s, n: sounds.babble(hall.talkers, s, n),
            below_db,
            target,
        )
    in_quiet = 0
    for name, (noise, below_db, target) in rooms.items():
        right = baseline = 0
        waits = []
        for number, question in enumerate(APPROVED):
            speech = ask(question, number + seed)
            seconds = len(speech) / RATE
            room = sounds.at_level(
                noise(_LEAD_S + seconds + _TAIL_S, number + 100 * seed), VISITOR_DB - below_db
            )
            scene = sounds.mixed(sounds.joined(_LEAD_S, speech), room)
            stage = hall.stage()
            stage.play(scene)
            wanted = hall.answer(question)
            right += len(stage.heard) == 1 and hall.answer(stage.heard[0]) == wanted
            waits += [moment - _LEAD_S - seconds for moment in stage.heard_at[-1:]]
            cut_out = scene[round((_LEAD_S - 0.3) * RATE) : round((_LEAD_S + seconds + 0.3) * RATE)]
            if below_db < 40:
                baseline += hall.answer(hall.recognizer.transcribe(cut_out).text or "?") == wanted
        in_quiet = in_quiet or right
        figure = f"{right} of {len(APPROVED)}, closed within {max(waits):.1f} s"
        if below_db < 40:
            figure += f"; {right / in_quiet:.0%} of quiet; {baseline} if told where the question is"
        report(f"Right answer, {name}", figure, target)


def bystanders(hall: Hall, seed: int) -> None:
    """A quiet room, where one or two people start to chat shortly before the question."""
    for below_db in (15, 20, 30):
        right = prompt = 0
        for number, question in enumerate(APPROVED[:20]):
            speech = sounds.joined(_LEAD_S, ask(question, number + seed))
            ends_s, lead_s = len(speech) / RATE, 1 + number % 5
            talkers = [hall.talkers[(number + n) % len(hall.talkers)] for n in range(1 + number % 2)]
            chat = sounds.babble(talkers, ends_s - _LEAD_S + lead_s + 2 * _TAIL_S, number + 100 * seed)
            chat = sounds.joined(_LEAD_S - lead_s, sounds.at_level(chat, VISITOR_DB - below_db))
            stage = hall.stage()
            stage.play(sounds.mixed(speech, chat, sounds.at_level(sounds.hiss(len(chat) / RATE), -66)))
            right += hall.answer(question) in map(hall.answer, stage.heard)
            prompt += any(0 < moment - ends_s < 2 for moment in stage.heard_at)
        figure = f"{right} of 20; {prompt} closed within 2 s"
        report(f"Right answer, bystanders {below_db} dB below", figure)


def nobody(hall: Hall, seed: int) -> None:
    rooms = {
        "10 minutes of babble": sounds.babble(hall.talkers, 600, seed),
        "2 minutes each of applause, music and hum": sounds.joined(
            *(sounds.at_level(noise(120), -30) for noise in (sounds.applause, sounds.music, sounds.hum))
        ),
    }
    for name, room in rooms.items():
        stage = hall.stage()
        began = time.process_time()
        stage.play(sounds.at_level(room, VISITOR_DB - 5))
        load = (time.process_time() - began) / stage.now_s
        figure = (
            f"{len(stage.heard)}; asked again {len(stage.unsure)} times; hearing took {load:.1%} of a core"
        )
        report(f"Visits started by {name}", figure, "none")


def pauses(hall: Hall, seed: int) -> None:
    cut_off = right = 0
    for number, question in enumerate(APPROVED):
        scene = sounds.joined(1, ask_with_pause(question, number + seed), 2.5)
        stage = hall.stage()
        stage.play(sounds.mixed(scene, sounds.at_level(sounds.hiss(len(scene) / RATE), -66)))
        cut_off += bool(stage.heard_at) and stage.heard_at[0] < len(scene) / RATE - 2.5
        right += bool(stage.heard) and hall.answer(stage.heard[-1]) == hall.answer(question)
    figure = f"{cut_off} of {len(APPROVED)}; {right} got the right answer in the end"
    report("Questions cut off at a 700 ms pause", figure, "at most 10%")


def real_people(hall: Hall, seed: int) -> None:
    """Each talker's three shortest recordings, as the first sound that the kiosk hears."""

    def in_babble(clip: Samples, talker: int) -> Samples:
        others = hall.talkers[:talker] + hall.talkers[talker + 1 :]
        room = sounds.at_level(sounds.babble(others, len(clip) / RATE + 4, seed + len(clip)), -36)
        return sounds.mixed(sounds.joined(1, sounds.at_level(clip, -26)), room)

    microphones = {
        "a very quiet microphone (-55 dB)": lambda clip, _: sounds.at_level(clip, -55),
        "a clipping microphone": lambda clip, _: np.clip(sounds.at_level(clip, -3), -1, 1),
        "babble 10 dB below that begins 1 s earlier": in_babble,
    }
    for name, through in microphones.items():
        heard = unsure = split = total = 0
        for talker, recordings in enumerate(hall.talkers):
            for clip in sorted(recordings, key=len)[3 * (seed % 3) :][:3]:
                stage = hall.stage()
                stage.play(sounds.joined(through(clip, talker), 2))
                total += 1
                heard += bool(stage.heard)
                unsure += bool(stage.unsure) and not stage.heard
                split += len(stage.heard) > 1
        report(
            f"Real talkers heard through {name}", f"{heard} of {total}; {unsure} asked again; {split} split"
        )
