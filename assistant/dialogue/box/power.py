"""The end of the evening, and the menu by which buttons alone reach it."""

from dataclasses import dataclass

from assistant.dialogue import queries
from assistant.dialogue.box.menu import Menu
from assistant.dialogue.box.self_test import SelfTest
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button, LongPress
from assistant.messages.play import Quit
from assistant.rules.intents import intent

_SHUT_DOWN = Command("quit", {"power_off": True, "sure": True})
_MENU = (
    ("button help", Command("button_help")),
    ("self test", Command("self_test")),
    ("tour", Command("give_tour")),
    ("shut down", _SHUT_DOWN),
)


@dataclass(frozen=True)
class Power:
    """`is_ours` on a box, where ending the program means turning the machine off."""

    is_ours: bool = False


@intent(for_the_table=True)
def quit_program(turn: Turn, power_off: bool = False, sure: bool = False) -> None:
    """Cutting the power is asked about: "shut up" sounds much the same, and only the plug undoes it."""
    is_a_box = turn.table.note(Power).is_ours
    if is_a_box and not sure:
        queries.confirm(turn, "Shut down? Say yes, or press OK.", _SHUT_DOWN)
        return
    turn.say("Good night.", "Wait twenty seconds before you unplug me." * is_a_box)
    turn.emit(Quit(power_off))


def box_menu(turn: Turn) -> None:
    queries.choose(turn, "Box menu: button help, self test, tour, or shut down. Use next and OK.", _MENU)


def _long_press(turn: Turn, press: LongPress) -> None:
    """PREV, because its short press, which has already been obeyed, never changes the game."""
    if press.button is Button.PREV and not (turn.table.has(SelfTest) or turn.table.note(Menu).helping):
        turn.keep(Menu())
        box_menu(turn)


TOPIC = Topic(commands={"quit": quit_program, **for_the_table(box_menu)}, inputs={LongPress: _long_press})
