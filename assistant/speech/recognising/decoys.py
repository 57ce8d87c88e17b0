"""Everyday words that both recognisers also listen for. Without them, any talk is forced into some command."""

from functools import cache
from pathlib import Path


@cache
def decoys() -> tuple[str, ...]:
    """Commonest first. models/decoys.py lists them."""
    return tuple(Path(__file__).with_name("decoys.txt").read_text("utf-8").split())
