"""One setting."""

from dataclasses import field
from typing import TypeVar

Value = TypeVar("Value")


def setting(default: Value, comment: str, *, between: tuple[float, float] | None = None, pin: bool = False) -> Value:
    """No two settings that are a `pin` may have the same value, unless it is 0."""
    return field(default=default, metadata={"comment": comment, "between": between, "pin": pin})
