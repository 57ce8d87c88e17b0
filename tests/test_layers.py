"""Holds each package to what docs/architecture.md lets it import."""

import ast
import re
import sys
from pathlib import Path

import pytest

from tests.support.play import run

SOURCE = Path(__file__).parent.parent / "assistant"
MAY_IMPORT = {
    package: set(re.findall(r"`(\w+)`", listed))
    for package, listed in re.findall(
        r"^\| `(\w+)` \|.*\|(.*)\|$", (SOURCE.parent / "docs" / "architecture.md").read_text("utf-8"), re.MULTILINE
    )
}
PACKAGES = sorted({path.parent.name for path in SOURCE.glob("*/__init__.py")} - {"app", "cli"})
IMPURE = {"os", "io", "time", "datetime", "random", "secrets", "pathlib", "sqlite3", "socket", "threading", "sys"}


def imports(folder):
    for file in (SOURCE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((file, [*node.module.split("."), alias.name]) for alias in node.names)


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_imports_what_the_page_says(package):
    used = {parts[1] for _, parts in imports(package) if parts[0] == "assistant"}
    assert used - {package} == MAY_IMPORT[package]


@pytest.mark.parametrize("package", ["rules", "games", "messages", "dialogue"])
def test_the_core_has_no_io_clock_chance_or_libraries(package):
    used = {parts[0] for _, parts in imports(package)} - {"assistant", "icepool"}  # it is pure arithmetic
    assert used <= sys.stdlib_module_names - IMPURE


def test_no_game_imports_another():
    for file, parts in imports("games"):
        if parts[:2] == ["assistant", "games"] and file.parent.name != "games":
            assert parts[2] == file.parent.name, file


def test_keyboard_play_loads_no_audio_or_vision_library(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    finished = run("--keyboard", "--demo", lines=["Sharky bites Flounder"])
    loaded = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert "msgspec" in loaded
    assert not loaded & {
        "icepool",
        "numpy",
        "cv2",
        "sounddevice",
        "vosk",
        "onnxruntime",
        "pyttsx3",
        "gpiozero",
        "aiohttp",
    }
