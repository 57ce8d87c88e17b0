"""A campaign's log, as Markdown."""

import re
import time
from collections.abc import Iterator
from typing import Any

from assistant.app.campaigns.campaign import Campaign
from assistant.dialogue.secrecy.sealing import revealed
from assistant.messages.records import Entry
from assistant.rules.dice import read_out
from assistant.rules.game import Game
from assistant.rules.intents import Role, declared
from assistant.rules.wording import sentences


def log_markdown(campaign: Campaign, *, secrets: bool = False) -> Iterator[str]:
    """The moves that stand: none that was undone, and corrected ones only as corrected.

    Without `secrets` it is fit to hand to the players.
    """
    entry, standing = campaign.entry(campaign.position().head), []
    yield f"# {_literal(campaign.name)}\n\n{campaign.game.title}\n"
    while entry.base:
        date = time.strftime("%Y-%m-%d", time.localtime(entry.at))
        for each in (*(map(campaign.entry, reversed(entry.carries)) if secrets else ()), entry):
            if secrets and (whole := revealed(each)).words:
                mark = "Secret: " * (each.audience == "gm") + _unsaid_deed(campaign.game, whole)
                standing.append((date, _log_line(whole, mark)))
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


def _unsaid_deed(game: Game[Any], entry: Entry) -> str:
    """A shock has no dice, and its words name only the hurt. The players may never have been told whose it was."""
    move = game.moves.get(entry.move)
    actor = entry.slots.get(declared(move).slot_as(Role.ACTOR)) if move and not entry.throws else None
    is_unsaid = isinstance(actor, str) and actor.casefold() not in entry.words.casefold()
    return f"{sentences(game.describe_move(entry.move, entry.slots))} " if is_unsaid else ""


def _log_line(entry: Entry, mark: str = "") -> str:
    """The gist adds a roll's title before the words, and a spell's telling after them."""
    gist = re.split(r"(?<=[.!?]) ", entry.gist)
    title = [gist.pop(0)] if entry.throws else []
    words = " ".join([*title, entry.words, *(each for each in gist if each not in entry.words)])
    dice = "; ".join(f"{who}: {read_out(throw)}" if who else read_out(throw) for who, throw in entry.throws)
    return f"- {_literal(mark + words)}{f' ({_literal(dice)})' * bool(dice)}\n"


def _literal(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|&~])", r"\\\1", " ".join(text.split()))
