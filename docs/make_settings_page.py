"""Writes settings.md from the settings themselves. Run it after changing one: python docs/make_settings_page.py"""

import json
from pathlib import Path

from assistant.settings.file import MOST_BYTES, MOST_MISTAKES, SECTIONS, allowed

PAGE = Path(__file__).with_name("settings.md")
OPENING = f"""\
# Settings

Settings live in `settings.toml` in [the data folder](installing.md#the-data-folder). The first start writes the file
with every value commented out. Remove the `#`, change the value, and start Tablehand again. Options on the command line
win over the file.

```toml
[voice]
rate = 220

[buttons]
talk = 17
```

A mistake costs only its own line. The box still starts and says, for example, "Settings file, line 2: there is no
setting called rait. The nearest is rate." `tablehand doctor` lists every mistake. Missing or curly quotes, capitals,
Windows paths and Notepad's encodings are all read as meant. Each setting takes one line. A voice setting that
you change by speaking is written back to its own line, and your comments stay.
A file over {MOST_BYTES // 1000} kB, or with {MOST_MISTAKES} mistakes, is not read.
"""


def page() -> str:
    lines = [OPENING]
    for section, entries in SECTIONS.items():
        lines += [f"## [{section}]", "", "| Key | Default | Takes | Meaning |", "| --- | --- | --- | --- |"]
        for key, entry in entries.items():
            meaning = entry.metadata["comment"].replace("|", r"\|")
            lines.append(f"| `{key}` | `{json.dumps(entry.default)}` | {allowed(entry)} | {meaning} |")
        lines.append("")
    return "\n".join([*lines, "<!-- docs/make_settings_page.py writes this page from the code. -->\n"])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
