"""Reads and writes settings.toml. A mistake in it costs that one setting and is reported."""

import contextlib
import json
import tomllib
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import msgspec

from assistant.errors import Trouble
from assistant.settings.sections import Settings

FILE_NAME = "settings.toml"


def load_settings(data_dir: Path) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each mistake. Writes the commented file if there is none."""
    path, settings = data_dir / FILE_NAME, Settings()
    if not path.exists():
        with contextlib.suppress(OSError):
            data_dir.mkdir(parents=True, exist_ok=True)
            path.write_text(default_text(), "utf-8")
        return settings, []
    try:
        document = tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        return settings, [f"I can't read the settings file ({error}), so I'm using the defaults."]
    mistakes = []
    for name, values in document.items():
        for key, value in values.items() if isinstance(values, dict) else [("", values)]:
            try:
                settings = _with_value(settings, name, key, value)
            except Trouble as trouble:
                mistakes.append(str(trouble))
    return settings, mistakes


def remember(data_dir: Path, section: str, key: str, value: object) -> None:
    """Changes one value, keeping the owner's comments and layout."""
    import tomlkit

    path = data_dir / FILE_NAME
    try:
        document = tomlkit.parse(path.read_text("utf-8-sig") if path.exists() else default_text())
        document.setdefault(section, tomlkit.table())[key] = value
        draft = path.with_suffix(".new")
        draft.write_text(tomlkit.dumps(document), "utf-8")
        draft.replace(path)
    except (OSError, ValueError, TypeError) as error:
        raise Trouble("I couldn't write the settings file, so that lasts only until I restart.") from error


def default_text() -> str:
    lines = ["# Tablehand's settings. Remove the # before a value to change it."]
    for section in fields(Settings):
        lines += ["", f"[{section.name}]"]
        for entry in fields(getattr(Settings(), section.name)):
            lines += [f"## {entry.metadata['comment']}"] * bool(entry.metadata["comment"])
            lines.append(f"# {entry.name} = {json.dumps(entry.default)}")
    return "\n".join(lines) + "\n"


def _with_value(settings: Settings, name: str, key: str, value: Any) -> Settings:
    section: Any = getattr(settings, name) if name in {each.name for each in fields(settings)} else None
    entry = next((each for each in fields(section) if each.name == key), None) if section else None
    if entry is None:
        raise Trouble(f"The settings file has no such setting as {name} {key}.")
    try:
        value = msgspec.convert(value, entry.type, strict=False)
    except msgspec.ValidationError:
        raise Trouble(f"In the settings file, {key} can't be {value}, so I'm using {entry.default}.") from None
    if (between := entry.metadata["between"]) and not between[0] <= value <= between[1]:
        raise Trouble(f"In the settings file, {key} must be from {between[0]} to {between[1]}.")
    return replace(settings, **{name: replace(section, **{key: value})})
