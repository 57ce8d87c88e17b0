"""Hands-free mode: whenever nothing else is being asked, any throw is read out."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dialogue.table import HandsFree
from assistant.dialogue.throws import by_camera, doubts, kinds
from assistant.dialogue.throws.doubts import Doubted
from assistant.dialogue.throws.places import place_by_touch
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.sight import Look, LookAway, Seen, SeenDie
from assistant.rules.game import by_name
from assistant.rules.intents import intent

_NAME_IT = "Tell me its number, like: that die is a four"


@dataclass(frozen=True)
class Watching:
    """`misses` counts the doubtful or unfinished readings of the throw that is being watched."""

    order: int = 0
    misses: int = 0


@intent(for_the_table=True)
def set_hands_free(turn: Turn, on: bool) -> None:
    if on:
        by_camera.check_camera(turn.table)
        turn.change(chosen_source="camera")
    turn.change(hands_free=on)
    turn.say("Hands-free on. Throw at any time." if on else "Hands-free off.")


def _seen(turn: Turn, seen: Seen) -> None:
    watching = turn.table.note(Watching)
    if seen.order != watching.order:
        return
    turn.keep(Watching(), Doubted())
    dice = tuple(die for die in seen.dice if die.age != "old")
    if seen.trouble:
        turn.change(hands_free=False)
        turn.say(seen.trouble, "Hands-free off.")
    elif doubts.doubtful(dice):
        _ask_about(turn, dice, watching.misses + 1)
    elif dice:
        turn.keep(Watching(misses=int(bool(kinds.pairing_fault(dice)) and not watching.misses)))
        by_camera.announce(turn, dice)


def _ask_about(turn: Turn, dice: Sequence[SeenDie], misses: int) -> None:
    """What has no guess may be a cup or a d4. It is mentioned once, and the next throw does not wait for it."""
    turn.keep(Doubted(tuple(dice), turn.table.head.id))
    if len(dice) == 1 and not doubts.any_guessed(dice):
        turn.say(f"I can't read that, {place_by_touch(dice[0].x, dice[0].y)}", _NAME_IT)
    elif not doubts.any_guessed(dice):
        turn.say("I can't read those", doubts.WHAT_IS_READ)
    elif misses < doubts.TRIES:
        turn.keep(Watching(misses=misses))
        turn.say(doubts.what_is_wrong(dice), doubts.remedy(dice))
    elif len(doubts.doubtful(dice)) == 1:
        turn.say(doubts.what_is_wrong(dice), _NAME_IT)
    else:
        turn.say(doubts.what_is_wrong(dice), "Lift them all out and throw again")


def _settle(turn: Turn) -> None:
    table, watching = turn.table, turn.table.note(Watching)
    should_watch = table.hands_free and table.question is None and "camera" in table.devices
    misses = watching.misses if table.head is turn.before.head else 0
    if should_watch and (not watching.order or misses != watching.misses):
        order = turn.new_order()
        turn.keep(Watching(order, misses))
        turn.emit(Look(order, goes_on=bool(misses), unasked=True))
    elif watching.order and not should_watch:
        turn.keep(Watching())
        if not any(isinstance(effect, Look) for effect in turn.effects):
            turn.emit(LookAway())


TOPIC = Topic(commands=by_name(set_hands_free), during=(HandsFree, Watching), inputs={Seen: _seen}, settle=_settle)
