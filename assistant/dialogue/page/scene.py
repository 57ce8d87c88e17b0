"""The dice, cubes and ready answers that the page shows."""

from dataclasses import dataclass, replace
from functools import partial

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import TaughtFace
from assistant.messages.play import Commanded
from assistant.messages.view import Cube, Mark, Offer, Scene
from assistant.rules.cubes import faces_called
from assistant.rules.dice import Throw
from assistant.rules.questions import ChoiceQuestion, PickQuestion, SwapQuestion

Throws = tuple[tuple[str, Throw], ...]
_MOVES_SEARCHED = 8


@dataclass(frozen=True)
class LastDice:
    """Kept so that the journal is read only when the head has moved."""

    head: tuple[str, str, int] | None = None
    throws: Throws = ()


def scene_of(turn: Turn, moment: int) -> Scene:
    table, game, state = turn.table, turn.table.game, turn.table.state
    return Scene(
        moment,
        _thrown_so_far(table) or _last_dice(turn),
        tuple(_with_picture(table, cube) for cube in _cubes(table)),
        _answers(table),
        tuple(game.examples(state)),
        initiative=game.whose_turn(state) if game.whose_turn else "",
        can_listen="microphone" in table.devices,
        forms=partial(game.forms, state),
        chart=partial(game.chart, state) if game.chart else None,
    )


def _offer(label: str, intent: str, **slots: object) -> Offer:
    return Offer(label, Commanded(intent, slots))


def _thrown_so_far(table: Table) -> Throws:
    answers = table.exchange.answers if table.exchange else ()
    return tuple(("So far", answer.throw) for answer in answers if answer.throw)


def _last_dice(turn: Turn) -> Throws:
    table = turn.table
    head = (table.game.key, table.campaign, table.head.id)
    if table.note(LastDice).head != head:
        entry = table.head
        for _ in range(_MOVES_SEARCHED):
            if entry.throws or entry.id == 1:
                break
            entry = table.history.entry(entry.parent)
        turn.keep(LastDice(head, entry.throws))
    return turn.table.note(LastDice).throws


def _cubes(table: Table) -> tuple[Cube, ...]:
    """Those of the open spell, or else of the spell that has just been cast."""
    question, draft = table.question, table.exchange.draft if table.exchange else ()
    if isinstance(question, PickQuestion):
        return tuple(_cube_to_pick(name, place, place in draft) for place, name in enumerate(question.cubes))
    if isinstance(question, SwapQuestion):
        return tuple(_cube_to_swap(question, place, draft) for place in range(len(question.cubes)))
    given = {} if table.exchange else {answer.key: answer for answer in table.head.answers}
    if "cubes" not in given:
        return ()
    names = given["cubes"].words
    marks: dict[int, Mark] = dict.fromkeys(given["pick"].numbers if "pick" in given else range(len(names)), "picked")
    if "swap" in given and (swap := given["swap"].numbers):
        marks[swap[0]], marks[swap[1]] = "out", "in"
    return tuple(Cube(name, marks.get(place, "")) for place, name in enumerate(names))


def _with_picture(table: Table, cube: Cube) -> Cube:
    taught = [face for face in faces_called(cube.name, table.faces) if isinstance(face, TaughtFace)]
    return replace(cube, taught=(taught[0].set, taught[0].name)) if taught else cube


def _cube_to_pick(name: str, place: int, is_picked: bool) -> Cube:
    if is_picked:
        return Cube(name, "picked", _offer(f"Put back {name}", "unpick_cubes", cubes=[place + 1]))
    return Cube(name, "", _offer(f"Pick {name}", "pick_cubes", cubes=[place + 1]))


def _cube_to_swap(question: SwapQuestion, place: int, going: tuple[int, ...]) -> Cube:
    name = question.cubes[place]
    if place in going:
        return Cube(name, "out")
    if place in question.chosen:
        return Cube(name, "picked", _offer(f"Take out {name}", "swap_cubes", out=place + 1))
    return Cube(name, "", _offer(f"Bring in {name}", "swap_cubes", into=place + 1) if going else None)


def _answers(table: Table) -> tuple[Offer, ...]:
    question = table.question
    if options := table.note(Query).options:
        offers = [_offer(label, "answer_query", option=place) for place, (label, _) in enumerate(options)]
        return (*offers, _offer("no" if len(options) == 1 else "none of these", "dismiss_query"))
    if isinstance(question, ChoiceQuestion):
        return tuple(_offer(option, "answer_choice", choice=option) for option in question.options)
    if isinstance(question, PickQuestion) and table.exchange and table.exchange.draft:
        return (_offer("Done picking", "finish_picking"),)
    if isinstance(question, SwapQuestion):
        return (_offer("Let the spell stand", "let_spell_stand"),)
    return ()
