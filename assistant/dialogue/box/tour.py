"""The short spoken tour of the first start."""

from dataclasses import dataclass

from assistant.dialogue.box.preferences import Preferences
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn


@dataclass(frozen=True)
class Tour:
    """`owed` until the first start has given it."""

    owed: bool = False


def welcome(turn: Turn) -> None:
    if turn.table.note(Tour).owed:
        turn.keep(Tour())
        give_tour(turn)


def give_tour(turn: Turn) -> None:
    """Speaks only of the parts that are there."""
    devices, wake_word = turn.table.devices, turn.table.note(Preferences).wake_word
    hears, has_buttons = "microphone" in devices, "buttons" in devices
    ways = [f"say {wake_word}"] * bool(wake_word) + ["hold the talk button" if has_buttons else "press enter"]
    turn.say("I'm Tablehand. I roll dice, keep score and save after every move.")
    if hears:
        turn.say(f"To speak to me, {' or '.join(ways)}, then try: roll three dice")
    else:
        turn.say("Press next to hear what you can do." if has_buttons else "Try typing: roll three dice.")
    if "camera" in devices:
        turn.say("To have me read real dice in the tray, say: use the camera.")
        turn.say(f"For your Story Cubes, {'say' if hears or not has_buttons else 'choose'}: learn my cubes")
    elif hears or not has_buttons:
        turn.say("For a story, say: roll the story cubes")
    if has_buttons:
        turn.say("Any button silences me. Hold previous to learn the buttons or shut down.")
    turn.say("Undo takes back a mistake, self test checks my parts, and help tells you more.")


TOPIC = Topic(commands=for_the_table(give_tour))
