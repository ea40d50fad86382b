"""People who talk further off than the visitor, told apart by level even where they are no crowd."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kiosk.audio.samples import SILENT_DB
from kiosk.speech.background import Background, levels_of
from kiosk.speech.frames import Frame, frames_in

# A talker's syllables keep coming back to within this of their loudest ones.
_STRONG_WITHIN_DB = 12.0
# Longer than the peak of a cough, which must not pass for the talker's level.
_LOUDEST = frames_in(0.4)
_ENOUGH_TALK = frames_in(0.25)
_MARGIN_DB = 6.0
_STAY = frames_in(30)


def weakest_strong_db(levels: NDArray[np.float64]) -> float:
    """The level that the nearest talker's strong syllables pass, however much soft talk surrounds them."""
    return float(np.sort(levels)[-1 - min(len(levels) // 3, _LOUDEST)]) - _STRONG_WITHIN_DB


class Bystanders:
    def __init__(self) -> None:
        self._level_db, self._frames_left = SILENT_DB, 0

    @property
    def level_db(self) -> float:
        """Talk under this level is theirs, and opens no turn."""
        return self._level_db if self._frames_left > 0 else SILENT_DB

    def notice(self, talker: Sequence[Frame], around: Sequence[Frame], room: Background) -> None:
        audible_db = SILENT_DB if room.talkative else room.gate_db + _MARGIN_DB
        theirs = levels_of(frame for frame in around if frame.speech > 0.5 and frame.level_db > audible_db)
        if len(theirs) >= _ENOUGH_TALK:
            self._level_db = min(float(theirs.max()) + _MARGIN_DB, weakest_strong_db(levels_of(talker)))
            self._frames_left = _STAY

    def age(self) -> None:
        """By one frame."""
        self._frames_left -= 1

    def forget(self) -> None:
        """Thread-safe."""
        self._level_db = SILENT_DB
