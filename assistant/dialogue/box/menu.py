"""Play by buttons alone: a spoken menu, and a help mode in which each button names itself and does nothing."""

from dataclasses import dataclass, replace

from assistant.dialogue.queries import stepped
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.language.shapes import values_in
from assistant.messages.controls import Button
from assistant.messages.play import Typed
from assistant.messages.sound import Heard
from assistant.rules.game import MenuItem

BUTTONS = {
    Button.TALK: "Talk: hold it to speak, tap it for silence.",
    Button.PREV: "Previous: the choice before.",
    Button.NEXT: "Next: the next choice, or the menu.",
    Button.OK: "OK: takes the choice.",
    Button.SWAP: "Swap: starts the GM's swap, or describes the cube on offer.",
    Button.BACK: "Back: cancels, or undoes.",
}
_FOR_ANY_GAME = (
    MenuItem("Roll dice", "roll"),
    MenuItem("Read the dice", "read_dice"),
    MenuItem("Read the cubes", "read_cubes"),
    MenuItem("Learn my cubes", "learn_cubes"),
    MenuItem("Why", "why"),
    MenuItem("Where are we", "where_are_we"),
    MenuItem("More moves", "open_menu", slots={"name": "moves"}),
    MenuItem("Sound and games", "open_menu", slots={"name": "box"}),
    MenuItem("Undo", "undo"),
    MenuItem("Redo", "redo"),
    MenuItem("Button help", "button_help"),
)
_MORE = (
    MenuItem("Allow it", "overrule"),
    MenuItem("Roll that again", "roll_again"),
    MenuItem("Recap", "recap"),
    MenuItem("Roll story cubes", "roll_story"),
    MenuItem("The box rolls the dice", "set_dice_source", slots={"source": "box"}),
    MenuItem("The camera reads the dice", "set_dice_source", slots={"source": "camera"}),
)
_SOUND = (
    MenuItem("Louder", "step_volume", slots={"steps": 1}),
    MenuItem("Quieter", "step_volume", slots={"steps": -1}),
    MenuItem("Faster", "step_speech_rate", slots={"steps": 1}),
    MenuItem("Slower", "step_speech_rate", slots={"steps": -1}),
    MenuItem("Shorter answers", "step_detail", slots={"steps": -1}),
    MenuItem("Longer answers", "step_detail", slots={"steps": 1}),
)
_NEED_A_CAMERA = ("read_dice", "read_cubes", "learn_cubes")


@dataclass(frozen=True)
class Menu:
    """`leaving` is set by BACK in help mode: a second BACK in a row ends it."""

    cursor: int | None = None
    helping: bool = False
    leaving: bool = False
    name: str = ""


@dataclass(frozen=True)
class Hands:
    """`on_buttons` from a press in the menu until anything is said or typed."""

    on_buttons: bool = False


def is_by_button(turn: Turn) -> bool:
    """Whether she needs telling which button to press."""
    return turn.table.note(Hands).on_buttons


def button_help(turn: Turn) -> None:
    turn.keep(Menu(helping=True))
    turn.say("Button help. Press any button to hear its name. Press back twice to leave.")


def open_menu(turn: Turn, name: str) -> None:
    turn.keep(Menu(0, name=name))
    turn.say(f"{_items(turn.table)[0].label}?")


def _items(table: Table) -> list[MenuItem]:
    name = table.note(Menu).name
    if name == "moves":
        return [*table.game.more_moves, *_MORE]
    if name == "box":
        games = (MenuItem(f"Play {key}", "switch_game", slots={"game": key}) for key in _games(table))
        others = (each for each in table.campaigns if each != table.campaign)
        campaigns = (MenuItem(f"Open campaign {each}", "open_campaign", slots={"name": each}) for each in others)
        return [*_SOUND, *games, MenuItem("New campaign", "new_campaign"), *campaigns]
    usable = [item for item in _FOR_ANY_GAME if "camera" in table.devices or item.intent not in _NEED_A_CAMERA]
    return [*table.game.menu, *usable]


def _games(table: Table) -> list[str]:
    """The other games that can be asked for by name."""
    templates = (each for each in table.grammar.templates if each.intent == "switch_game")
    keys = (str(value) for template in templates for value in values_in(template.node, "game"))
    return [key for key in dict.fromkeys(keys) if key != table.game.key]


def _press(turn: Turn, button: Button) -> bool:
    menu = turn.table.note(Menu)
    if menu.cursor is not None:
        turn.keep(Hands(on_buttons=True))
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
        item = items[cursor % len(items)]
        turn.keep(turn.table.note(Menu) if item in _SOUND else Menu())  # so that OK again is louder again
        asks = {"asks": [list(each) for each in item.asks]} if item.asks else {}
        turn.do(Command(item.intent, {**item.slots, **asks}))
    else:
        turn.say("Menu" if cursor is None else "")
        cursor = stepped(cursor, button, len(items))
        turn.keep(replace(turn.table.note(Menu), cursor=cursor))
        turn.say(f"{items[cursor].label}?")
    return True


def _interrupted(turn: Turn, intent: str) -> None:
    """Any other command closes the menu, so that BACK undoes again."""
    if intent not in (item.intent for item in _SOUND):
        turn.keep(Menu())


TOPIC = Topic(commands=for_the_table(button_help, open_menu), during=(Menu,), press=_press, interrupted=_interrupted)
HANDS = Topic(during=(Hands,), inputs=dict.fromkeys((Typed, Heard), lambda turn, _: turn.keep(Hands())))
LAST = Topic(idle_press=_idle_press)
