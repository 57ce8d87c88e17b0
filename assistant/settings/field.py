"""One setting."""

from dataclasses import field
from typing import TypeVar

Value = TypeVar("Value")


def setting(
    default: Value,
    comment: str,
    *,
    between: tuple[float, float] | None = None,
    pin: bool = False,
    words: tuple[str, ...] = (),
) -> Value:
    """No two settings that are a `pin` may have the same value, unless it is 0.

    `words` have a meaning of their own in a setting that takes any text, and are read so whatever their capitals.
    """
    return field(default=default, metadata={"comment": comment, "between": between, "pin": pin, "words": words})
