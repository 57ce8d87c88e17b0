"""The dice, cubes and ready answers that the page shows."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from assistant.dialogue.page.taps import moments_for
from assistant.dialogue.queries import Query
from assistant.dialogue.secrecy import known, seats
from assistant.dialogue.spells.naming import Browsing, Story
from assistant.dialogue.spells.swapping import Offering
from assistant.dialogue.table import Table, remembered
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import TaughtFace
from assistant.messages.play import Commanded
from assistant.messages.view import Cube, Mark, Offer, Show, Side, View
from assistant.rules.cubes import faces_called
from assistant.rules.dice import Throw
from assistant.rules.game import Game
from assistant.rules.questions import ChoiceQuestion, ConfirmQuestion, PickQuestion, SwapQuestion

Throws = tuple[tuple[str, Throw], ...]
_MOVES_SEARCHED = 8


@dataclass(frozen=True)
class LastDice:
    """Kept so that the journal is read only when the head has moved."""

    head: tuple[str, str, int] | None = None
    throws: Throws = ()
    result: str = ""


def show(turn: Turn, waiting_for: str) -> None:
    table, game, state = turn.table, turn.table.game, turn.table.state
    public, examples, initiative = _for_players(game, state)
    players = Side(
        moments_for(table, "table").now,
        waiting_for,
        _answers(table),
        _answer_on_offer(table),
        sheets=partial(known.public_sheets, game, public),
        off_stage=tuple,
        forms=lambda: [form for form in game.forms(public) if not form.gm_only],
        chart=lambda: game.chart(public, False) if game.chart else None,
    )
    gm = Side(
        moments_for(table, "gm").now,
        table.gm.waiting_for,
        _answers(seats.behind_the_screen(table)) if table.gm.waiting_for else (),
        on_offer="",
        sheets=partial(game.sheets, state),
        off_stage=partial(game.off_stage, state),
        forms=partial(game.forms, state),
        chart=lambda: game.chart(state, True) if game.chart else None,
    )
    dice = LastDice(throws=so_far) if (so_far := _thrown_so_far(table)) else _last_dice(turn)
    view = View(
        game.title,
        table.campaign,
        players,
        gm,
        dice.throws,
        dice.result,
        tuple(_with_picture(table, cube) for cube in _cubes(table)),
        examples,
        initiative,
        can_listen="microphone" in table.devices,
    )
    turn.emit(Show(view))


@remembered
def _for_players(game: Game[Any], state: Any) -> tuple[Any, tuple[str, ...], str]:
    public = game.for_players(state)
    return public, tuple(game.examples(public)), game.whose_turn(public) if game.whose_turn else ""


def _offer(label: str, intent: str, **slots: object) -> Offer:
    return Offer(label, Commanded(intent, slots))


def _thrown_so_far(table: Table) -> Throws:
    answers = table.exchange.answers if table.exchange else ()
    return tuple(("So far", answer.throw) for answer in answers if answer.throw)


def _last_dice(turn: Turn) -> LastDice:
    table = turn.table
    head = (table.game.key, table.campaign, table.head.id)
    if table.note(LastDice).head != head:
        entry = table.head
        for _ in range(_MOVES_SEARCHED):
            if entry.throws or entry.id == 1:
                break
            entry = table.history.entry(entry.parent)
        turn.keep(LastDice(head, entry.throws, entry.words if entry.throws else ""))
    return turn.table.note(LastDice)


def _cubes(table: Table) -> tuple[Cube, ...]:
    """Those of the open spell, or else of the spell that has just been cast."""
    question, draft = table.question, table.exchange.draft if table.exchange else ()
    if isinstance(question, PickQuestion):
        cubes = [_cube_to_pick(name, place, place in draft) for place, name in enumerate(question.cubes)]
        return _offering(cubes, table.note(Browsing).cursor)
    if isinstance(question, SwapQuestion) and not _is_swapping(table):
        cubes = [_cube_to_pick(name, place, place in question.chosen) for place, name in enumerate(question.cubes)]
        return tuple(cube if cube.mark else Cube(cube.name) for cube in cubes)
    if isinstance(question, SwapQuestion):
        places = range(len(question.cubes))
        candidates = [place for place in places if place not in question.chosen] if draft else question.chosen
        cubes = [_cube_to_swap(question, place, draft) for place in places]
        return _offering(cubes, candidates[(table.note(Offering).cursor or 0) % len(candidates)])
    if story := table.note(Story).cubes:
        return tuple(map(Cube, story))
    given = {} if table.exchange else {answer.key: answer for answer in table.head.answers}
    if "cubes" not in given:
        return ()
    names = given["cubes"].words
    marks: dict[int, Mark] = dict.fromkeys(given["pick"].numbers if "pick" in given else range(len(names)), "picked")
    if "swap" in given and (swap := given["swap"].numbers):
        marks[swap[0]], marks[swap[1]] = "out", "in"
    return tuple(Cube(name, marks.get(place, "")) for place, name in enumerate(names))


def _is_swapping(table: Table) -> bool:
    return bool(table.exchange and table.exchange.draft) or table.note(Offering).cursor is not None


def _offering(cubes: list[Cube], cursor: int | None) -> tuple[Cube, ...]:
    return tuple(replace(cube, on_offer=place == cursor) for place, cube in enumerate(cubes))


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
    return Cube(name, "", _offer(f"Bring in {name}", "swap_cubes", out=going[0] + 1, into=place + 1) if going else None)


def _answer_on_offer(table: Table) -> str:
    query, draft = table.note(Query), table.exchange.draft if table.exchange else ()
    if query.options:
        return "" if query.cursor is None else query.options[query.cursor][0]
    if isinstance(table.question, ChoiceQuestion) and draft:
        return "".join(table.question.options[draft[0] : draft[0] + 1])
    is_past_the_last = isinstance(table.question, PickQuestion) and table.note(Browsing).cursor == len(_cubes(table))
    return "Done picking" if is_past_the_last else ""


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
        swap = () if _is_swapping(table) else (_offer("Swap a cube", "swap_cubes"),)
        return (_offer("Let it stand", "let_spell_stand"), *swap)
    if isinstance(question, ConfirmQuestion):
        return (_offer("yes", "answer_yes"), _offer("no", "cancel"))
    return ()
