"""The GM's view is a second conversation about the same game, with its own question, queue and notes.

It runs the same code as the table's, on a `Table` with the two seats changed over. Nothing comes back from it but the
campaign's new head and what the table would see of that.
"""

from dataclasses import replace

from assistant.dialogue.secrecy import sealing
from assistant.dialogue.table import Seat, Table
from assistant.dialogue.turn import Turn
from assistant.messages.play import Roll
from assistant.messages.records import Entry
from assistant.rules.wording import sentences


def behind_the_screen(table: Table) -> Table:
    """It has no camera or voice, and the box rolls its dice."""
    seat = table.gm
    return replace(
        table,
        audience="gm",
        head=sealing.revealed(table.top),
        unseen=None,
        history=sealing.Revealed(table.history),
        exchange=seat.exchange,
        question=seat.question,
        queue=seat.queue,
        last_said=seat.last_said,
        notes=seat.notes,
        devices=frozenset(),
        chosen_source="box",
        cube_source="box",
        claimed=(),
    )


def come_back(turn: Turn, private: Turn, waiting_for: str) -> bool:
    """Returns whether the game has changed beneath the table's open move."""
    was, now = private.before, private.table
    roll = next((effect for effect in private.effects if isinstance(effect, Roll)), None)
    order = roll.order if roll else turn.table.gm.roll
    seat = Seat(now.exchange, now.question, now.queue, now.last_said, now.notes, waiting_for, order)
    turn.change(gm=seat, last_order=now.last_order)
    turn.confide(*private.words)
    turn.awaits_roll |= private.awaits_roll
    if roll:
        turn.emit(roll)
    if now.head.id == was.head.id:
        return False
    table = turn.table
    if now.newest != was.newest:
        entry = _for_the_record(table, now.head)
        turn.table = replace(table.at(entry), newest=now.newest)
        turn.say("Corrected" if entry.base != entry.parent and entry.words else "", entry.words)
    else:
        turn.table = table.at(table.history.entry(now.head.id))
        if turn.table.head.id != table.head.id:
            did = "undoes" if turn.table.head.id < table.head.id else "redoes"
            turn.say(f"The GM {did} a move", sealing.news(table.game, table.state, now.state))
    return turn.table.head.id != table.head.id or not (table.exchange and table.exchange.corrects)


def _for_the_record(table: Table, entry: Entry) -> Entry:
    game, is_a_correction = table.game, entry.base != entry.parent
    was_open = is_a_correction and bool(table.history.entry(entry.parent).throws)
    if sealing.is_plain_to_see(game, table.history.entry(entry.base).state, entry, mends_an_open_roll=was_open):
        return entry
    words = sentences(sealing.SECRET_ROLL if entry.throws else "", sealing.news(game, table.state, entry.state))
    if words or (is_a_correction and not table.unseen):
        return sealing.sealed(entry, words or sealing.SECRET_CHANGE)
    return replace(sealing.sealed(entry, ""), unseen_since=table.head.id)
