"""Lists as people write them in one cell or one answer."""

import re


def items(text: str | list[str]) -> list[str]:
    """A form gives them apart already, so its "search and rescue" stays one."""
    if isinstance(text, list):
        return text
    return [item.strip() for item in re.split(r"[,;|/\n]|\band\b", text) if item.strip()]
