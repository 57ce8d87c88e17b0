"""One setting."""

from dataclasses import field
from typing import TypeVar

Value = TypeVar("Value")


def setting(default: Value, comment: str, *, between: tuple[float, float] | None = None) -> Value:
    return field(default=default, metadata={"comment": comment, "between": between})
