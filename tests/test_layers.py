"""Holds each package to what docs/architecture.md lets it import."""

import ast
import re
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tests.support.play import run

SOURCE = Path(__file__).parent.parent / "assistant"
PAGE = (SOURCE.parent / "docs" / "architecture.md").read_text("utf-8")
MAY_IMPORT = {
    package: set(re.findall(r"`(\w+)`", listed))
    for package, listed in re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", PAGE, re.MULTILINE)
}
ROOMS = re.findall(r"^\| `(\w+)(?:/|\.py)` \|", PAGE, re.MULTILINE)
PACKAGES = sorted({path.parent.name for path in SOURCE.glob("*/__init__.py")} - {"app", "cli"})
IMPURE = {"os", "io", "time", "datetime", "random", "secrets", "pathlib", "sqlite3", "socket", "threading", "sys"}


@cache
def imported_by(file):
    """Wherever the import stands, in a function too."""
    nodes = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Import | ast.ImportFrom))
    names = (f"{getattr(node, 'module', '')}.{alias.name}" for node in nodes for alias in node.names)
    return [name.lstrip(".").split(".") for name in names]


def imports(folder):
    return ((file, parts) for file in (SOURCE / folder).rglob("*.py") for parts in imported_by(file))


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_imports_what_the_page_says(package):
    used = {parts[1] for _, parts in imports(package) if parts[0] == "assistant"}
    assert used - {package} == MAY_IMPORT[package]


@pytest.mark.parametrize("package", ["rules", "games", "messages", "dialogue"])
def test_the_core_has_no_io_clock_chance_or_libraries(package):
    used = {parts[0] for _, parts in imports(package)} - {"assistant", "icepool"}  # it is pure arithmetic
    assert used <= sys.stdlib_module_names - IMPURE


def test_a_room_of_the_dialogue_imports_only_those_listed_after_it():
    for file, parts in imports("dialogue"):
        if parts[:2] == ["assistant", "dialogue"]:
            room = file.relative_to(SOURCE).with_suffix("").parts[1]
            assert ROOMS.index(room) <= ROOMS.index(parts[2]), file


def test_no_modules_import_each_other_in_a_ring():
    names = {file: file.relative_to(SOURCE.parent).with_suffix("").parts for file in SOURCE.rglob("*.py")}
    files = {name[:-1] if name[-1] == "__init__" else name: file for file, name in names.items()}
    graph = TopologicalSorter()
    for file, parts in imports(""):
        if imported := files.get((*parts,)) or files.get((*parts[:-1],)):
            graph.add(file, imported)
    graph.prepare()  # raises CycleError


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
