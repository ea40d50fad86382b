"""Speech to text, biased to the booth's words, its usual questions, and what the host has just asked."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from rapidfuzz import fuzz, process

from booth.settings.voice import VoiceSettings
from kiosk.audio.samples import RATE, Samples, silence
from kiosk.speech.models import recognition_threads, whisper_folder
from kiosk.speech.whisper import Decoded, Whisper

# Whisper repeats itself unless its window is this long and ends in some silence.
_MIN_WINDOW_S = 6.0
_TRAILING_S = 2.5
_SECOND_WINDOW_S = 15.0
_VOCABULARY_TOKENS = 48
# Whisper continues its prompt's style, and after a bare list it hears lists.
_PROMPT = "Can I ask you about {}? Sure, what is your question?"
_DICTATION_PROMPT = "My name is Maria Okafor. It's j.smith at gmail dot com. S-M-I-T-H."
_SHORT_REPLY_S = 1.6
_SECOND_TRY_BELOW = -1.0
_DOUBT_BELOW = -0.3
# Log-probabilities: how far an expected text may trail the free transcript, and must lead its rivals.
_HANDICAP = 3.0
_REPLY_HANDICAP = 4.0
_LEAD = 2.0


@dataclass(frozen=True)
class Transcript:
    text: str
    confidence: float = 0.0
    """The mean log-probability of its tokens."""
    no_speech: float = 0.0
    garbled: bool = False
    """It loops, or only repeats the prompt."""


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.casefold().replace("’", "'"))


def plain(text: str) -> str:
    return " ".join(words_of(text))


class Recognizer:
    def __init__(
        self, settings: VoiceSettings, vocabulary: Sequence[str], questions: Sequence[str] = ()
    ) -> None:
        folder = whisper_folder(settings)
        self._whisper = Whisper(folder, device=settings.device, threads=recognition_threads())
        self.set_vocabulary(vocabulary, questions)

    def set_vocabulary(self, vocabulary: Sequence[str], questions: Sequence[str] = ()) -> None:
        """The first terms count most: each token of the prompt costs time on every turn."""
        terms: list[str] = []
        for term in dict.fromkeys(vocabulary):
            if len(self._whisper.tokens(", ".join([*terms, term]))) > _VOCABULARY_TOKENS:
                break
            terms.append(term)
        self.vocabulary = tuple(vocabulary)
        self._prompt = _PROMPT.format(", ".join(terms)) if terms else ""
        self._questions = {question: plain(question) for question in questions if len(question) < 200}

    def is_usual(self, text: str) -> bool:
        return plain(text) in self._questions.values()

    def begins_a_question(self, text: str) -> bool:
        """Whether the words, but for the last, which may be cut short, open a longer usual question."""
        words = words_of(text)
        if self.is_usual(text) or not words:
            return False
        start = " ".join(words[:-1] if len(words) > 3 else words)
        return any(
            question.startswith(f"{start} ") and question.count(" ") >= len(words)
            for question in self._questions.values()
        )

    def warm_up(self) -> None:
        self._whisper.decode(self._whisper.encode(silence(0.1), _MIN_WINDOW_S), self._prompt, max_tokens=2)

    def transcribe(
        self,
        samples: Samples,
        *,
        replies: Sequence[str] = (),
        dictation: bool = False,
        noisy: bool = False,
        stale: Callable[[], bool] = lambda: False,
    ) -> Transcript:
        """It gives up, with whatever it has, once `stale()` is true."""
        seconds = len(samples) / RATE
        samples = _levelled(samples)
        is_short_reply = bool(replies) and seconds <= _SHORT_REPLY_S
        prompt = _DICTATION_PROMPT if dictation else "" if is_short_reply else self._prompt
        max_tokens = min(200, round(10 + (12 if dictation else 7) * seconds))
        encoded = self._whisper.encode(samples, max(_MIN_WINDOW_S, seconds + _TRAILING_S))
        if stale():
            return Transcript("")
        decoded = self._whisper.decode(encoded, prompt, max_tokens=max_tokens)
        transcript = _checked(decoded, prompt, seconds)
        if is_short_reply and (reply := self._expected_reply(encoded, transcript, replies)):
            return reply
        if (transcript.garbled or transcript.confidence < _SECOND_TRY_BELOW) and not stale():
            wider = self._whisper.encode(samples, max(_SECOND_WINDOW_S, seconds + 4 * _TRAILING_S))
            again = self._whisper.decode(wider, "", max_tokens=max_tokens)
            second = _checked(again, "", seconds)
            if not second.garbled and (transcript.garbled or second.confidence > transcript.confidence):
                transcript, decoded = second, again
        if usual := next(
            (one for one, words in self._questions.items() if words == plain(transcript.text)), None
        ):
            return replace(transcript, text=usual)
        if (noisy or transcript.confidence < _DOUBT_BELOW) and not (
            dictation or transcript.garbled or stale()
        ):
            return self._usual_question(encoded, prompt, decoded) or transcript
        return transcript

    def _usual_question(self, encoded: Any, prompt: str, free: Decoded) -> Transcript | None:
        """One of the booth's questions, if it reads like the transcript and fits the sound nearly as well."""
        alike = process.extract(
            plain(free.text), self._questions, scorer=fuzz.ratio, limit=2, score_cutoff=60
        )
        if not alike or len(words_of(free.text)) < 2:
            return None
        questions = [question for _, _, question in alike]
        scores = self._whisper.likelihoods(encoded, prompt, questions)
        best, question = max(zip(scores, questions, strict=True))
        confidence = best / len(self._whisper.tokens(question))
        if best > free.likelihood - _HANDICAP and confidence > -1.2:
            return Transcript(question, max(confidence, free.confidence), free.no_speech)
        return None

    def _expected_reply(self, encoded: Any, free: Transcript, replies: Sequence[str]) -> Transcript | None:
        """The reply that the sound fits nearly as well as its free transcript, if there is one."""
        said = words_of(free.text)
        for reply in replies:
            if set(said) == set(words_of(reply)):  # Whisper often doubles a lone word.
                return Transcript(f"{reply.capitalize()}.", max(free.confidence, -0.5))
        if not free.garbled and (
            (len(said) > 1 and free.confidence > -0.8) or set(said) & set(map(plain, replies))
        ):
            return None
        written = [reply.capitalize() for reply in replies[:6]]
        rival = free.text.strip(".!?, ") if said and not free.garbled else None
        scores = self._whisper.likelihoods(encoded, "", [*written, *([rival] if rival else [])])
        to_beat = scores.pop() if rival else -2.0
        (best, reply), *others = sorted(zip(scores, written, strict=True), reverse=True)
        if best > max(to_beat - _REPLY_HANDICAP, -7) and all(best - other > _LEAD for other, _ in others):
            return Transcript(f"{reply}.", -0.5)
        return None


def _levelled(samples: Samples) -> Samples:
    """Whisper's features depend on the level, so a quiet microphone is brought up to a usual one."""
    if not len(samples):
        return samples
    centred = samples - samples.mean()
    return centred * np.float32(0.5 / max(float(np.percentile(np.abs(centred), 99.9)), 1e-5))


def _checked(decoded: Decoded, prompt: str, seconds: float) -> Transcript:
    # Whisper describes what is not speech in brackets or between notes.
    text = " ".join(re.sub(r"\[[^]]*]?|\([^)]*\)?|\*[^*]*\*|[♪♫]|^[-–>\s]+", " ", decoded.text).split())
    text = re.sub(r"^([A-Za-z' ]{3,20}[.!?]) \1$", r"\1", text)  # It often doubles a lone word.
    spaced = f"{plain(text)} "
    loops = re.search(r"\b((?:\S+ ){2,8})\1\1|\b((?:\S+ ){3,}?)\2$|\b([^\d\s]{2,} )\3{4}", spaced) is not None
    echoes = len(spaced.split()) >= 3 and spaced in f"{plain(prompt)} "
    too_many = len(text.split()) > 3 + 7 * seconds
    return Transcript(
        text, decoded.confidence, decoded.no_speech, decoded.ran_on or loops or echoes or too_many
    )
