"""A campaign's log, as Markdown."""

import re
import time
from collections.abc import Iterator

from assistant.app.campaign import Campaign
from assistant.messages.records import Entry
from assistant.rules.dice import read_out
from assistant.rules.game import SECRET


def log_markdown(campaign: Campaign, *, secrets: bool = False) -> Iterator[str]:
    """The moves that stand: none that was undone, and corrected ones only as corrected.

    Without `secrets` it is fit to hand to the players.
    """
    entry, standing = campaign.entry(campaign.position().head), []
    yield f"# {_literal(campaign.name)}\n\n{campaign.game.title}\n"
    while entry.base:
        if secrets or entry.label != SECRET:
            standing.append((time.strftime("%Y-%m-%d", time.localtime(entry.at)), _log_line(entry)))
        entry = campaign.entry(entry.base)
    day = ""
    for date, line in reversed(standing):
        yield f"\n## {date}\n\n" * (date != day) + line
        day = date


def where_it_ends(head: Entry) -> str:
    """For a campaign that damage may have cut short."""
    last = f"The last move in it was: {head.words} " if head.words and head.label != SECRET else ""
    return f"{last}Any later moves are lost."


def _log_line(entry: Entry) -> str:
    title = entry.gist.partition(". ")[0] + ". " if entry.throws else ""
    dice = "; ".join(f"{who}: {read_out(throw)}" if who else read_out(throw) for who, throw in entry.throws)
    words = f"Secret: {entry.secret or entry.words}" if entry.label == SECRET else entry.words
    return f"- {_literal(title + words)}{f' ({_literal(dice)})' * bool(dice)}\n"


def _literal(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|&~])", r"\\\1", " ".join(text.split()))
