"""Reading out the cubes of the open spell, or else whatever lies in the tray, for plain storytelling."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.box.menu import is_by_button
from assistant.dialogue.moves import exchange
from assistant.dialogue.queries import stepped
from assistant.dialogue.spells import by_camera, gathering, inquiries, tray
from assistant.dialogue.spells.naming import (
    Browsing,
    CubeRef,
    Story,
    crops_in_play,
    cubes_in_play,
    names_at,
    places_of,
    with_rows_spread,
)
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.cubes import Crop, CubesSeen, FacesGathered, FacesNamed
from assistant.rules.cubes import in_threes
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.questions import CubesQuestion, PickQuestion, SwapQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, spoken

_PURPOSE = "story"
_MOST_DOUBTS_PLACED = 3


@dataclass(frozen=True)
class Expecting:
    """How many cubes will lie in the tray once she has added to the story's, or thrown some again."""

    count: int = 0


def check_table_is_free(table: Table) -> None:
    if table.exchange:
        raise Refusal(f"We're in the middle of {exchange.describe(table, table.exchange)}. Finish or cancel it first.")


@intent(offered=True)
def read_cubes(turn: Turn) -> None:
    table = turn.table
    is_virtual = table.note(Story).cubes and table.note(Story).cubes != table.note(tray.Tray).labels
    if isinstance(table.question, PickQuestion | SwapQuestion) or (is_virtual and not tray.can_read(table)):
        turn.say(in_threes(cubes_in_play(table)))
        return
    if table.exchange is None and not tray.can_read(table) and (last := _last_spell(table)):
        turn.say("The last spell's cubes", in_threes(last))
        return
    tray.check_can_read(table)
    if isinstance(table.question, CubesQuestion):
        by_camera.watch(turn, table.question, new_throw=False)
    else:
        check_table_is_free(table)
        turn.keep(Expecting())
        tray.look(turn, _PURPOSE, new_throw=False)


def watch(turn: Turn, count: int) -> None:
    turn.keep(Expecting(count))
    tray.look(turn, _PURPOSE)


def _last_spell(table: Table) -> tuple[str, ...]:
    return next((answer.words for answer in table.head.answers if answer.key == "cubes"), ())


def tell(turn: Turn, story: Story) -> None:
    tray.stop_looking(turn, _PURPOSE)
    turn.keep(story)
    turn.keep(Browsing())
    turn.say(in_threes(story.cubes), "Next goes through them" if is_by_button(turn) else "")


def next_cube(turn: Turn) -> None:
    """Takes the story on to the first cube that it hasn't used."""
    story = turn.table.note(Story)
    if not (left := _untold(story)):
        turn.say("That was the last cube. You can roll one more, or roll them all again")
        return
    turn.keep(replace(story, told=story.told | {left[0]}))
    turn.keep(Browsing(left[0]))
    turn.say(story.cubes[left[0]], "That's the last" if len(left) == 1 else "")


def use_cubes(turn: Turn, cubes: Sequence[CubeRef]) -> None:
    story = turn.table.note(Story)
    places = [places_of(turn.table, cube)[0] for cube in with_rows_spread(turn.table, cubes)]
    turn.keep(story := replace(story, told=story.told.union(places)))
    turn.say(f"{names_at(story.cubes, places)} used", f"{spoken(len(_untold(story)))} left")


def cubes_left(turn: Turn) -> None:
    story = turn.table.note(Story)
    left = _untold(story)
    turn.say(f"{spoken(len(left))} left: {names_at(story.cubes, left)}" if left else "None is left")


def _untold(story: Story) -> list[int]:
    return [place for place in range(len(story.cubes)) if place not in story.told]


def _press(turn: Turn, button: Button) -> bool:
    story, cursor = turn.table.note(Story), turn.table.note(Browsing).cursor
    if not story.cubes or not story.has_buttons or turn.table.question:
        return False
    if button is Button.BACK:
        turn.keep(replace(story, has_buttons=False))
        turn.say("Done with the cubes. Next opens the menu")
    elif button is Button.SWAP and cursor is not None:
        inquiries.describe_by_touch(turn, cursor)
    elif button is Button.OK and cursor is not None:
        use_cubes(turn, [cursor + 1])
    else:
        turn.keep(Browsing(place := stepped(cursor, button, len(story.cubes))))
        turn.say(f"{story.cubes[place]}, {spoken(place + 1)}" + ", used" * (place in story.told))
        turn.say("Swap describes it, OK marks it used, and back leaves the cubes" if cursor is None else "")
    return True


def _seen(turn: Turn, seen: CubesSeen) -> None:
    if not tray.is_answer(turn, seen, _PURPOSE):
        return
    if seen.live and not seen.trouble and len(seen.cubes) < turn.table.note(Expecting).count:  # some are in her hand
        tray.look(turn, _PURPOSE)
    elif not seen.cubes and turn.table.note(Story).cubes and not crops_in_play(turn.table):
        turn.say("The tray has no cubes. Mine are", in_threes(turn.table.note(Story).cubes))
    elif not seen.cubes:
        turn.say(seen.trouble or ("I see only dice." if seen.dice else "I see no cubes."))
    elif gathering.is_worthwhile(turn.table, seen.cubes):
        gathering.gather(turn, _PURPOSE, seen)
    else:
        _read_out(turn, seen.cubes, seen.live)


def _learned(turn: Turn, news: FacesGathered | FacesNamed) -> None:
    if not (throw := tray.gathered_for(turn.table, _PURPOSE)):
        return
    if throw.is_named or (isinstance(news, FacesNamed) and news.trouble):
        turn.say(gathering.caveat(throw.cubes) if isinstance(news, FacesNamed) else "")
        _read_out(turn, throw.cubes, throw.live)
    elif isinstance(news, FacesGathered) and throw.live:
        turn.say(counted(news.new, "new face") if news.new else "", "Give me a moment")


def _read_out(turn: Turn, cubes: tuple[Crop, ...], live: bool) -> None:
    """Cubes that were used, and are still there, stay used."""
    old = turn.table.note(Story)
    turn.keep(read := tray.Tray(cubes, live))
    goes_on = turn.table.note(Expecting).count or sorted(old.cubes) == sorted(read.labels)
    used = {old.cubes[place] for place in old.told if goes_on}
    turn.say(counted(len(cubes), "cube"))
    tell(turn, Story(read.labels, told=frozenset(at for at, label in enumerate(read.labels) if label in used)))
    new = [label for label in read.labels if label not in old.cubes]
    if turn.table.note(Expecting).count and 2 * len(new) <= len(cubes):
        turn.say(f"New: {', '.join(new) or 'nothing'}")
    doubts = [(number, cube) for number, cube in enumerate(cubes, 1) if not cube.name]
    for number, cube in doubts[:_MOST_DOUBTS_PLACED]:
        turn.say(f"Number {spoken(number)} is {'tilted' if cube.tilted else 'unknown'}, {tray.where(cubes, cube)}")
    if strangers := [number for number, cube in doubts if not cube.tilted]:
        turn.say(f"To name it, say: number {spoken(strangers[0])} is, and then its name")


def _settle(turn: Turn) -> None:
    """A story's cubes stand until the game moves on."""
    if turn.has_moved_on:
        turn.keep(Story())
        tray.stop_looking(turn, _PURPOSE)


TOPIC = Topic(
    commands=for_the_table(read_cubes, next_cube, use_cubes),
    lookups=by_name(cubes_left),
    during=(Story, tray.Looking, tray.Gathering),
    inputs={CubesSeen: _seen, FacesGathered: _learned, FacesNamed: _learned},
    idle_press=_press,
    situations=lambda table: ["cubes_read"] if table.note(Story).cubes else [],
    settle=_settle,
)
