"""Reads and writes settings.toml. A mistake in it costs that one setting and is reported."""

import contextlib
from dataclasses import Field, fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import msgspec
import tomlkit

from assistant.errors import Trouble
from assistant.files.text import decode
from assistant.files.writing import write_whole
from assistant.settings.lines import Line, read_lines, split, with_value
from assistant.settings.sections import Settings

FILE_NAME = "settings.toml"
MOST_BYTES = 32_000
MOST_MISTAKES = 50
_KINDS = {int: "a whole number", float: "a number", bool: "true or false", str: "text in quotes"}
SECTIONS: dict[str, dict[str, Field[Any]]] = {
    section.name: {entry.name: entry for entry in fields(getattr(Settings(), section.name))}
    for section in fields(Settings)
}


def load_settings(data_dir: Path) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each mistake. Writes the commented file if there is none."""
    path = data_dir / FILE_NAME
    try:
        return parse_settings(_read(path))
    except (FileNotFoundError, NotADirectoryError):
        with contextlib.suppress(OSError, Trouble):
            _write(path, default_text())
        return Settings(), []
    except OSError as error:
        return Settings(), [f"I can't read the settings file ({error.strerror}), so I'm using the defaults."]


def parse_settings(text: str) -> tuple[Settings, list[str]]:
    chosen: dict[tuple[str, str], tuple[int, Any]] = {}
    mistakes: dict[int, str] = {}
    for line in read_lines(text):
        try:
            if line.key:
                section = _section_of(line)
                value = _value(SECTIONS[section][line.key], line)
                if (earlier := chosen.get((section, line.key))) and earlier[1] != value:
                    mistakes[line.number] = f"{line.key} is also set on line {earlier[0]}, and I'm using this one"
                chosen[section, line.key] = line.number, value
            elif not line.section:
                raise Trouble("I can't read it. Write a name, an equals sign and a value")
            elif line.section not in SECTIONS:
                raise Trouble(f"there is no section called {line.section[:30]}. {_nearest(line.section, SECTIONS)}")
        except Trouble as mistake:
            mistakes[line.number] = str(mistake)
        if len(mistakes) >= MOST_MISTAKES:
            return Settings(), ["The settings file is not made of settings, so I'm using the defaults. Delete it."]
    _drop_shared_pins(chosen, mistakes)
    settings = Settings()
    for (section, key), (_, value) in chosen.items():
        settings = replace(settings, **{section: replace(getattr(settings, section), **{key: value})})
    return settings, [f"Settings file, line {number}: {mistakes[number]}." for number in sorted(mistakes)]


def remember(data_dir: Path, section: str, key: str, value: object) -> None:
    """Changes one value, keeping the owner's comments, layout and even mistakes."""
    path = data_dir / FILE_NAME
    try:
        text = _read(path) if path.exists() else default_text()
        _write(path, _with_value(text, section, key, value))
    except (OSError, Trouble) as error:
        raise Trouble("I couldn't write the settings file, so that lasts only until I restart.") from error


def default_text() -> str:
    lines = ["# Tablehand's settings. Remove the # before a value to change it, then start Tablehand again."]
    for section, entries in SECTIONS.items():
        lines += ["", f"[{section}]"]
        for key, entry in entries.items():
            lines += [f"## {entry.metadata['comment']}"] * bool(entry.metadata["comment"])
            lines.append(f"# {_setting(key, entry.default)}")
    return "\n".join(lines) + "\n"


def allowed(entry: Field[Any]) -> str:
    """What a setting takes, in words."""
    kinds = [entry.type] if get_origin(entry.type) in (None, Literal, tuple) else get_args(entry.type)
    between = " from {} to {}".format(*entry.metadata["between"]) if entry.metadata["between"] else ""
    words: list[str] = []
    for kind in kinds:
        if get_origin(kind) is Literal:
            words += map(str, get_args(kind))
        else:
            words.append(_KINDS.get(kind, "a list in square brackets") + between * (kind in (int, float)))  # type: ignore[arg-type]
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _section_of(line: Line) -> str:
    """A setting under the wrong header, or none, still counts if only one section has it."""
    homes = [section for section, entries in SECTIONS.items() if line.key in entries]
    if line.section in homes or len(homes) == 1:
        return line.section if line.section in homes else homes[0]
    if homes:
        raise Trouble(f"{line.key} belongs under {' or '.join(homes)}")
    everywhere = {key: None for entries in SECTIONS.values() for key in entries}
    here = SECTIONS.get(line.section, everywhere)
    keys = everywhere if get_close_matches(line.key, everywhere) and not get_close_matches(line.key, here) else here
    raise Trouble(f"there is no setting called {line.key[:30]}. {_nearest(line.key, keys)}")


def _nearest(name: str, names: dict[str, Any]) -> str:
    return f"The nearest is {get_close_matches(name[:30], names, 1, 0)[0]}"


def _value(entry: Field[Any], line: Line) -> Any:
    between = entry.metadata["between"]
    own_words = [word for word in entry.metadata["words"] if word in line.readings]
    for reading in (*own_words, *line.readings):
        with contextlib.suppress(msgspec.ValidationError):
            value = msgspec.convert(reading, entry.type, strict=False)
            if not (between and isinstance(value, int | float)) or between[0] <= value <= between[1]:
                return value
    raise Trouble(f"{line.key} must be {allowed(entry)}, so I'm using {entry.default or 'the default'}")


def _drop_shared_pins(chosen: dict[tuple[str, str], tuple[int, Any]], mistakes: dict[int, str]) -> None:
    """The later line gives way. Its default may clash in turn, but the defaults never clash with each other."""
    owners: dict[int, tuple[int, str, str]] = {}
    for section, entries in SECTIONS.items():
        for key, entry in entries.items():
            number, pin = chosen.get((section, key), (0, entry.default))
            if not (entry.metadata["pin"] and pin):
                continue
            if pin in owners:
                (_, _, kept), (number, *dropped) = sorted([owners[pin], (number, section, key)])
                del chosen[dropped[0], dropped[1]]
                mistakes[number] = f"{kept} already has pin {pin}, so {dropped[1]} stays on its usual pin"
                return _drop_shared_pins(chosen, mistakes)
            owners[pin] = number, section, key
    return None


def _with_value(text: str, section: str, key: str, value: object) -> str:
    lines, read = split(text), list(read_lines(text))
    homes = [name for name, entries in SECTIONS.items() if key in entries]
    own = [line.number for line in read if line.key == key and (line.section == section or homes == [section])]
    header = next((line.number for line in read if line.section == section and not line.key), 0)
    for number in own:
        lines[number - 1] = with_value(lines[number - 1], key, value)
    if not own:
        place = header or len(lines)
        lines[place:place] = [_setting(key, value)] if header else [f"[{section}]", _setting(key, value), ""]
    return ("\r\n" if "\r\n" in text else "\n").join(lines)


def _setting(key: str, value: object) -> str:
    return tomlkit.dumps({key: value}).strip()


def _read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise OSError(0, f"it is over {MOST_BYTES // 1000} kilobytes")
    return decode(data)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, [text.encode()])
