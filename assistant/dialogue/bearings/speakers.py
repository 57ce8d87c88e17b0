"""Who "I" is. The box can't tell voices apart, so it goes by the characters that people have claimed."""

from dataclasses import dataclass

from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Pressed
from assistant.messages.play import Typed
from assistant.messages.sound import Heard
from assistant.messages.view import Tapped
from assistant.rules.game import by_name
from assistant.rules.intents import Subject, intent
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class Speaker:
    """Who last said who they were, and the newest move at the time."""

    name: str = ""
    since: int = 0


@dataclass(frozen=True)
class Holder:
    """The character of the phone that this line came from."""

    name: str = ""


@intent(offered=True, exact=True)
def claim(turn: Turn, who: Subject, only: bool = False) -> None:
    """With `only`, the speaker has changed characters."""
    table = turn.table
    players = [figure.name for figure in table.game.figures(table.state) if figure.is_player]
    if who not in players:
        raise Refusal(f"{who} isn't a player's character.")
    others = [name for name in table.claimed if name in players and name != who and not only]
    turn.change(claimed=(*others, who))
    turn.keep(Speaker(who, table.newest))
    turn.say(f"You're {who}")


def who_am_i(turn: Turn) -> None:
    claimed = [name] if (name := turn.table.note(Holder).name) else turn.table.claimed
    turn.say(f"You're {claimed[0]}" if len(claimed) == 1 else "I can't tell voices apart. Say: I'm, and then the name")


def greet(turn: Turn) -> None:
    turn.say("Hello. I'm listening")


def acknowledge(turn: Turn) -> None:
    turn.say("All right")


def _put_down(turn: Turn, _: object) -> None:
    if not isinstance(turn.cause, Tapped):
        turn.keep(Holder())


TOPIC = Topic(
    commands=by_name(claim),
    lookups=by_name(who_am_i, greet, acknowledge),
    during=(Holder,),
    inputs=dict.fromkeys((Typed, Heard, Pressed), _put_down),
)
