"""Checks on the box's own parts, shared by the spoken self-test and `tablehand doctor`."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.messages.base import Effect, Input
from assistant.messages.box import Finding, Inspect, Inspected

if TYPE_CHECKING:
    from assistant.vision.pictures import Picture

_LEAST_FREE_BYTES = 100 * 10**6


def check_disk(data_dir: Path) -> Finding:
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        free = shutil.disk_usage(data_dir).free
        with tempfile.TemporaryFile(dir=data_dir):
            pass
    except OSError as error:
        return Finding("disk", False, f"I can't write to the data folder ({error.strerror}), so check its rights.")
    if free < _LEAST_FREE_BYTES:
        return Finding("disk", False, f"The disk has only {free // 10**6} megabytes free, so clear some space.")
    amount = f"{free // 10**9} gigabytes" if free >= 2 * 10**9 else f"{free // 10**6} megabytes"
    return Finding("disk", True, f"The disk has {amount} free.")


def check_picture(picture: "Picture | None") -> Finding:
    if picture is None:
        return Finding("camera", False, "No picture from the camera: check its cable, or its source in the settings.")
    from assistant.vision.quality import fault_in
    from assistant.vision.walls import view_fault

    fault = fault_in(picture) or view_fault(picture)
    return Finding("camera", not fault, fault or "The camera is in focus and well lit, and sees the whole tray.")


def check_peak(peak: float | None) -> Finding:
    """`peak` is that of some speech, from 0 to 1."""
    if peak is None:
        return Finding("microphone", False, "I have no live microphone to measure, so plug one in.")
    import numpy as np

    from assistant.speech.levels import level_fault

    fault = level_fault(np.array([peak * np.iinfo(np.int16).max], np.int16))
    return Finding("microphone", not fault, fault or "The microphone's level is good.")


class Inspector:
    def __init__(self, checks: dict[str, Callable[[], Finding | None]]) -> None:
        self._checks = checks

    def carry_out(self, effect: Effect) -> list[Input]:
        if not isinstance(effect, Inspect):
            return []
        return [Inspected(tuple(finding for part in effect.parts if (finding := self._checks[part]())))]

    def close(self) -> None:
        pass
