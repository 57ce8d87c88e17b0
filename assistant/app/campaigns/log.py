"""A campaign's log, as Markdown."""

import re
import time
from collections.abc import Iterator

from assistant.app.campaigns.campaign import Campaign
from assistant.dialogue.secrecy.sealing import revealed
from assistant.messages.records import Entry
from assistant.rules.dice import read_out


def log_markdown(campaign: Campaign, *, secrets: bool = False) -> Iterator[str]:
    """The moves that stand: none that was undone, and corrected ones only as corrected.

    Without `secrets` it is fit to hand to the players.
    """
    entry, standing = campaign.entry(campaign.position().head), []
    yield f"# {_literal(campaign.name)}\n\n{campaign.game.title}\n"
    while entry.base:
        date = time.strftime("%Y-%m-%d", time.localtime(entry.at))
        for each in (*(map(campaign.entry, reversed(entry.carries)) if secrets else ()), entry):
            if secrets and each.hidden:
                standing.append((date, _log_line(revealed(each), "Secret: " * (each.audience == "gm"))))
            elif each.words:
                standing.append((date, _log_line(each)))
        entry = campaign.entry(entry.base)
    day = ""
    for date, line in reversed(standing):
        yield f"\n## {date}\n\n" * (date != day) + line
        day = date


def where_it_ends(head: Entry) -> str:
    """For a campaign that damage may have cut short."""
    last = f"The last move in it was: {head.words} " if head.words else ""
    return f"{last}Any later moves are lost."


def _log_line(entry: Entry, mark: str = "") -> str:
    title = entry.gist.partition(". ")[0] + ". " if entry.throws else ""
    dice = "; ".join(f"{who}: {read_out(throw)}" if who else read_out(throw) for who, throw in entry.throws)
    return f"- {_literal(mark + title + entry.words)}{f' ({_literal(dice)})' * bool(dice)}\n"


def _literal(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|&~])", r"\\\1", " ".join(text.split()))
