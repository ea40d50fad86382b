from typing import Literal

from pydantic import Field, field_validator

from booth.settings.group import Group


class VoiceSettings(Group):
    """[voice]: hearing and speaking."""

    engine: Literal["piper", "neutts"] = "piper"
    name: str | None = None
    """The voice. Piper: a name such as "en_GB-cori-high", or an .onnx file in the booth's folder.
    NeuTTS: one of its speakers, or a recording in the booth's folder with its words in a .txt beside it."""
    speed: float = Field(default=1.0, ge=0.5, le=2.0)
    volume: float = Field(default=0.8, gt=0, le=1.0)
    neutts_model: str = "neuphonic/neutts-air"

    whisper: Literal["auto", "tiny.en", "base", "small"] = "auto"
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    pause_s: float = Field(default=0.82, ge=0.3, le=3.0)
    """The silence that ends a turn, unless its words show that it is, or is not, finished."""
    push_to_talk: bool = False
    interruptions: bool = True
    notice_new_voice: bool = False

    @field_validator("name")
    @classmethod
    def _not_blank(cls, name: str | None) -> str | None:
        return (name or "").strip() or None
