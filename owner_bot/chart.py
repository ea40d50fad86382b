"""Visits by hour, as a picture that reads on a phone."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from booth.insights.traffic import open_hours

_WIDTH, _HEIGHT, _MARGIN = 1000, 500, 44
_TOP, _FLOOR = 140, 432
_PAPER, _INK, _MUTED, _RULE, _BAR, _PEAK = "#ffffff", "#1c2733", "#5c6b7a", "#d5dde5", "#9cc3ea", "#2470c2"


def visits_chart(by_hour: Sequence[int], period: str) -> bytes:
    """A PNG of the hours from the first visit to the last. There must be a visit."""
    hours = open_hours(by_hour)
    peak = max(by_hour)
    slot = (_WIDTH - 2 * _MARGIN) / len(hours)
    title, figures = ImageFont.load_default(38), ImageFont.load_default(min(28, slot * 0.48))

    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen = ImageDraw.Draw(image)
    pen.text((_MARGIN, 32), f"Visits by hour, {period}", _INK, title)
    for place, hour in enumerate(hours):
        middle, count = _MARGIN + slot * (place + 0.5), by_hour[hour]
        pen.text((middle, _FLOOR + 14), f"{hour:02}", _MUTED, figures, "mt")
        if count:
            top = _FLOOR - max((_FLOOR - _TOP) * count / peak, 4)
            bar = (round(middle - slot * 0.38), round(top), round(middle + slot * 0.38), _FLOOR)
            pen.rectangle(bar, _PEAK if count == peak else _BAR)
            pen.text((middle, top - 10), str(count), _INK, figures, "ms")
    pen.line((_MARGIN, _FLOOR, _WIDTH - _MARGIN, _FLOOR), _RULE, 2)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()
