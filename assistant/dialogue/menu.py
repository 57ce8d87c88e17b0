"""Play by buttons alone: a spoken menu, and a help mode in which each button names itself and does nothing."""

from dataclasses import dataclass

from assistant.dialogue.choices import stepped
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.play import Understood
from assistant.rules.game import by_name

BUTTONS = {
    Button.TALK: "Talk: hold it to speak, tap it for silence.",
    Button.PREV: "Previous: the choice before.",
    Button.NEXT: "Next: the next choice, or the menu.",
    Button.OK: "OK: takes the choice.",
    Button.SWAP: "Swap: starts the GM's swap.",
    Button.BACK: "Back: cancels, or undoes.",
}
_FOR_ANY_GAME = (
    ("Roll dice", "roll"),
    ("Read the dice", "read_dice"),
    ("Read the cubes", "read_cubes"),
    ("How is everyone", "how_is"),
    ("Why", "why"),
    ("Where are we", "where_are_we"),
    ("Undo", "undo"),
    ("Redo", "redo"),
    ("Button help", "button_help"),
)
_NEED_A_CAMERA = ("read_dice", "read_cubes")


@dataclass(frozen=True)
class Menu:
    """`leaving` is set by BACK in help mode: a second BACK in a row ends it."""

    cursor: int | None = None
    helping: bool = False
    leaving: bool = False


def button_help(turn: Turn) -> None:
    turn.keep(Menu(helping=True))
    turn.say("Button help. Press any button to hear its name. Press back twice to leave.")


def _items(table: Table) -> list[tuple[str, str]]:
    usable = [item for item in _FOR_ANY_GAME if "camera" in table.devices or item[1] not in _NEED_A_CAMERA]
    return [*table.game.menu, *usable]


def _press(turn: Turn, button: Button) -> bool:
    menu = turn.table.note(Menu)
    if button is Button.BACK and (menu.leaving or menu.cursor is not None):
        turn.keep(Menu())
        turn.say("Button help is over." if menu.helping else "Menu closed.")
        return True
    if menu.helping:
        turn.keep(Menu(helping=True, leaving=button is Button.BACK))
        turn.say(BUTTONS[button], "Press it again to leave help." if button is Button.BACK else "")
    return menu.helping


def _idle_press(turn: Turn, button: Button) -> bool:
    """The last resort for a press that nothing else wants."""
    cursor, items = turn.table.note(Menu).cursor, _items(turn.table)
    if turn.table.question or button not in (Button.PREV, Button.NEXT, Button.OK):
        return False
    if button is Button.OK and cursor is not None:
        turn.keep(Menu())
        turn.follow_up = Command(items[cursor % len(items)][1])
    else:
        turn.say("Menu" if cursor is None else "")
        cursor = stepped(cursor, button, len(items))
        turn.keep(Menu(cursor))
        turn.say(f"{items[cursor][0]}?")
    return True


def _settle(turn: Turn) -> None:
    """Any other command closes the menu, so that BACK undoes again."""
    intents = {effect.intent for effect in turn.effects if isinstance(effect, Understood)}
    if intents - {"press", "button_help", "repeat", "stop"} and turn.table.note(Menu) != Menu():
        turn.keep(Menu())


FIRST = Topic(commands=by_name(button_help), press=_press, settle=_settle)
LAST = Topic(idle_press=_idle_press)
