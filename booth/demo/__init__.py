"""A fictional day at a fictional booth, for `kiosk demo` and the benchmarks."""

from booth.demo.day import fill
from booth.paths import DEMO_FOLDER

__all__ = ["DEMO_FOLDER", "fill"]
