"""Cubes for plain storytelling, in any game or none: any number from any set, one more, or one rolled again."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.dialogue.spells import bag, stories
from assistant.dialogue.spells.naming import Browsing, CubeRef, Story, crops_in_play, places_of, with_rows_spread
from assistant.dialogue.spells.tray import where
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.play import Roll, Rolled
from assistant.rules.cubes import BOXED_SETS, CUBES_IN_A_THROW
from assistant.rules.questions import CubesQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, listed, spoken


@dataclass(frozen=True)
class StoryRoll:
    """The tops go to `places` in the `story`, which are past its end for new cubes."""

    order: int = 0
    story: Story = field(default_factory=Story)
    cubes: tuple[bag.Cube, ...] = ()
    places: tuple[int, ...] = ()


def _roll(turn: Turn, story: Story, cubes: Sequence[bag.Cube], places: Sequence[int]) -> None:
    order = turn.new_order()
    turn.keep(StoryRoll(order, story, tuple(cubes), tuple(places)))
    turn.emit(Roll(order, bag.dice_to_roll(cubes, len(places))))


def roll_story(turn: Turn, count: int | None = None, sets: Sequence[str] = ()) -> None:
    if isinstance(turn.table.question, CubesQuestion) and not sets and count in (None, CUBES_IN_A_THROW):
        turn.do(Command("roll_cubes", {}))
        return
    stories.check_table_is_free(turn.table)
    _add(turn, Story(sets=tuple(sets)), count, sets)


def reroll_story(turn: Turn) -> None:
    story = turn.table.note(Story)
    if crops_in_play(turn.table):
        turn.keep(replace(story, told=frozenset()))
        turn.say("Throw them all again")
        stories.watch(turn, len(story.cubes))
    else:
        roll_story(turn, len(story.cubes), story.sets)


def roll_more_cubes(turn: Turn, count: int = 1, sets: Sequence[str] = ()) -> None:
    stories.check_table_is_free(turn.table)
    if (crops := crops_in_play(turn.table)) and not sets:
        turn.say(f"Throw {spoken(count)} more")
        stories.watch(turn, len(crops) + count)
    else:
        story = turn.table.note(Story)
        _add(turn, replace(story, sets=tuple(dict.fromkeys((*(story.sets or BOXED_SETS[:1]), *sets)))), count, sets)


def _add(turn: Turn, story: Story, count: int | None, sets: Sequence[str]) -> None:
    table, start = turn.table, len(story.cubes)
    cubes = bag.cubes_of(table, sets)
    count = min(len(cubes) or CUBES_IN_A_THROW, CUBES_IN_A_THROW) if count is None else count
    cubes = cubes if sets else bag.enough_cubes(table, story.sets, start + count)
    free = [cube for cube in cubes if not set(cube) & set(story.cubes)]
    if not 1 <= count <= len(free):
        kind = f"{listed(sets)} cube" if sets else "cube"
        have = f"I have {counted(len(free), kind)}" + " left" * bool(start)
        raise Refusal(f"{have}, so I can't roll {spoken(count)}.")
    _roll(turn, story, free, range(start, start + count))


def reroll_cubes(turn: Turn, cubes: Sequence[CubeRef]) -> None:
    table, story, crops = turn.table, turn.table.note(Story), crops_in_play(turn.table)
    places = list(dict.fromkeys(places_of(table, cube)[0] for cube in with_rows_spread(table, cubes)))
    if crops:
        turn.say(*(f"Throw the {story.cubes[place]} again: {where(crops, crops[place])}" for place in places))
        stories.watch(turn, len(crops))
        return
    every_cube = bag.cubes_of(table, (*story.sets, *dict.fromkeys(face.set for face in table.faces)))
    own = [next((cube for cube in every_cube if story.cubes[place] in cube), None) for place in places]
    if None in own:
        raise Refusal(f"I don't know what else is on the {story.cubes[places[own.index(None)]]} cube.")
    _roll(turn, story, [cube for cube in own if cube], places)


def _rolled(turn: Turn, rolled: Rolled) -> None:
    roll = turn.table.note(StoryRoll)
    if rolled.order != roll.order:
        return
    turn.keep(StoryRoll())
    story, count = roll.story, len(roll.places)
    if not story.cubes:
        stories.tell(turn, replace(story, cubes=bag.tops(roll.cubes, rolled.faces)))
        return
    is_again = roll.places[0] < len(story.cubes)
    draws = (1,) * count if is_again else rolled.faces[:count]  # a cube that is rolled again is the same cube
    tops = dict(zip(roll.places, bag.tops(roll.cubes, (*draws, *rolled.faces[count:])), strict=True))
    for place, top in tops.items():
        if not is_again:
            turn.say(f"{top}, {spoken(place + 1)}")
        else:
            turn.say(f"{top} again" if top == story.cubes[place] else f"{story.cubes[place]} is now {top}")
    cubes = tuple((dict(enumerate(story.cubes)) | tops).values())
    turn.keep(replace(story, cubes=cubes, told=story.told - tops.keys()))
    turn.keep(Browsing(roll.places[-1]))


TOPIC = Topic(
    commands=for_the_table(roll_story, reroll_story, roll_more_cubes, reroll_cubes),
    during=(StoryRoll,),
    inputs={Rolled: _rolled},
)
