"""Lists as people write them in one cell or one answer."""

import re


def items(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;|/\n]|\band\b", text) if item.strip()]
