from hypothesis import given
from hypothesis import strategies as st

from kiosk.audio.samples import silence
from kiosk.speech.frames import FRAME_S, Frame, frames_in
from kiosk.speech.segmenter import Segmenter


def feed(segmenter, *parts):
    for seconds, level_db, speech in parts:
        for _ in range(frames_in(seconds)):
            segmenter.feed(Frame(silence(FRAME_S), level_db, speech))
    return segmenter


def test_a_pause_is_counted_from_the_last_word_and_a_word_ends_it():
    segmenter = feed(Segmenter(), (1, -70, 0), (1, -25, 0.9), (0.48, -70, 0.9))
    assert round(segmenter.pause_s, 2) == 0.48
    assert feed(segmenter, (0.1, -25, 0.9)).pause_s == 0


def test_a_loud_sound_that_is_not_speech_opens_no_turn():
    assert not feed(Segmenter(), (1, -70, 0), (1, -10, 0.1)).is_open


def test_a_quiet_visitor_is_heard_soon_after_a_loud_room_falls_silent():
    segmenter = feed(Segmenter(), (10, -20, 0.1), (1.2, -70, 0), (0.2, -45, 0.9))
    assert segmenter.is_open


@given(st.lists(st.tuples(st.floats(0.03, 1), st.floats(-100, 0), st.floats(0, 1)), max_size=8))
def test_any_open_turn_can_be_measured_and_closed(parts):
    segmenter = Segmenter()
    for part in parts:
        if feed(segmenter, part).is_open:
            stretch = segmenter.stretch()
            assert len(stretch.samples) and 0 <= segmenter.pause_s < segmenter.open_s
            if segmenter.pause_s > 0.5:
                assert segmenter.close() and not segmenter.is_open


def chat(seconds, level_db):
    """Somebody's words, with the gaps that a crowd lacks."""
    return [(0.4, level_db, 0.9), (0.1, -70, 0.1)] * round(seconds / 0.5)


def test_people_who_chat_further_off_do_not_keep_a_turn_open():
    segmenter = feed(Segmenter(), (2, -70, 0), *chat(8, -45), *chat(1, -25), *chat(2, -45))
    assert segmenter.pause_s > 1.2
    assert segmenter.stretch().length_s < 2.5


def test_a_soft_last_word_is_still_the_visitors():
    assert feed(Segmenter(), (2, -70, 0), *chat(1, -25), (0.4, -45, 0.9)).pause_s == 0


def test_bystanders_open_no_turn_until_they_are_forgotten_but_the_visitor_does():
    def after_a_turn():
        segmenter = feed(Segmenter(), (2, -70, 0), *chat(1, -25), *chat(2, -45))
        segmenter.close()
        return segmenter

    assert not feed(after_a_turn(), *chat(3, -45)).is_open
    assert feed(after_a_turn(), *chat(0.5, -28)).is_open
    assert feed(after_a_turn(), (31, -70, 0), *chat(0.5, -45)).is_open
    forgetful = after_a_turn()
    forgetful.bystanders.forget()
    assert feed(forgetful, *chat(0.5, -45)).is_open
