"""The swap: one picked cube goes out and one that was left comes in. The draft holds the one going out."""

from dataclasses import dataclass

from assistant.dialogue import agenda
from assistant.dialogue.box.menu import is_by_button
from assistant.dialogue.moves import exchange
from assistant.dialogue.queries import stepped
from assistant.dialogue.spells import picking
from assistant.dialogue.spells.naming import (
    THAT_ONE,
    THE_LAST,
    CubeRef,
    names_at,
    place_among,
    place_among_picks,
    places_of,
)
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import QuestionKind, Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.rules.questions import Answer, PickQuestion, SwapQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences


@dataclass(frozen=True)
class Offering:
    """Which of the candidates the buttons stand on; None before SWAP is pressed."""

    cursor: int | None = None


def _left(question: SwapQuestion) -> list[int]:
    return [place for place in range(len(question.cubes)) if place not in question.chosen]


def _prompt(table: Table, question: SwapQuestion) -> str:
    going, cursor = exchange.open_exchange(table).draft, table.note(Offering).cursor
    if going:
        coming = question.cubes[_left(question)[cursor or 0]]
        return sentences(f"{question.cubes[going[0]]} out", f"Bring in {coming}?")
    if cursor is not None:
        return f"Take out {question.cubes[question.chosen[cursor]]}?"
    picks, swapper = names_at(question.cubes, question.chosen), f"{question.swapper or 'The GM'} may swap"
    if picking.is_told(table):
        return sentences(picks, "The spell is told", swapper)
    return sentences(picks, "Tell your spell", question.swapper and swapper)


def _reminder(table: Table, question: SwapQuestion) -> str:
    return _prompt(table, question) if _has_begun(table) else "The GM can swap a cube, or say: no swap"


def _pose(turn: Turn, question: SwapQuestion) -> None:
    turn.keep(Offering())
    turn.say(_prompt(turn.table, question))
    turn.say("Then OK lets it stand, or swap changes a cube" if is_by_button(turn) else "")


def _swap_question(turn: Turn) -> SwapQuestion | None:
    """A swap also ends the picking. None when that ends the spell, as there is nothing to swap."""
    if isinstance(turn.table.question, PickQuestion):
        picking.finish_picking(turn)
        turn.must_pose = False
    elif not isinstance(turn.table.question, SwapQuestion):
        raise Refusal(_why_no_swap(turn.table))
    return turn.table.question if isinstance(turn.table.question, SwapQuestion) else None


def _was_just_settled(table: Table) -> bool:
    return not table.exchange and any(answer.key == "swap" for answer in table.head.answers[-1:])


def _why_no_swap(table: Table) -> str:
    if not _was_just_settled(table):
        return "No spell is waiting for a swap."
    return (
        "Already swapped. Back undoes it." if table.head.answers[-1].numbers else "The spell stands. Back undoes that."
    )


def _offer(turn: Turn, question: SwapQuestion, cursor: int | None, going: tuple[int, ...] = ()) -> None:
    exchange.set_draft(turn, going)
    turn.keep(Offering(cursor))
    turn.say(_prompt(turn.table, question))


def swap_cubes(
    turn: Turn,
    out: CubeRef | None = None,
    into: CubeRef | None = None,
    either_way: bool = False,
    rethought: bool = False,
    by_the_gm: bool = False,
) -> None:
    """With `either_way` ("swap home and hand"), whichever of the two is picked goes out.

    Until the spell is told, naming both is the caster changing her mind, if she is still picking or has `rethought`.
    """
    if rethought and _was_just_settled(turn.table):
        out = out or next((place + 1 for place in turn.table.head.answers[-1].numbers), None)
        agenda.put_first(turn, [Command("swap_cubes", {"out": out, "into": into, "either_way": True})])
        turn.do(Command("undo"))
        return
    if (
        either_way
        and out is not None
        and out not in (THAT_ONE, THE_LAST)
        and not set(places_of(turn.table, out)) & set(picking.picks_of(turn.table))
    ):
        out, into = into, out
    waiting = turn.table.exchange
    is_hers = isinstance(turn.table.question, PickQuestion) or (rethought and waiting and not waiting.draft)
    if is_hers and not (by_the_gm or picking.is_told(turn.table)) and out is not None and into is not None:
        picking.change_pick(turn, out, into)
        return
    if (question := _swap_question(turn)) is None:
        return
    table, going = turn.table, exchange.open_exchange(turn.table).draft
    if out is not None:
        going = (place_among_picks(table, out, question.chosen, "isn't picked, so it can't go out"),)
    if going and into is not None:
        coming = place_among(table, into, _left(question), "is picked, so it can't come in")
        exchange.answer(turn, Answer(question.key, numbers=(going[0], coming)))
    else:
        _offer(turn, question, 0, going)


def name_swap_cube(turn: Turn, cube: CubeRef) -> None:
    going = exchange.open_exchange(turn.table).draft
    swap_cubes(turn, None if going else cube, cube if going else None)


def accept_offer(turn: Turn) -> None:
    question, going = turn.table.question, exchange.open_exchange(turn.table).draft
    assert isinstance(question, SwapQuestion)
    cursor = turn.table.note(Offering).cursor or 0
    name_swap_cube(turn, 1 + (_left(question) if going else question.chosen)[cursor])


def let_spell_stand(turn: Turn) -> None:
    if question := _swap_question(turn):
        exchange.answer(turn, Answer(question.key))


def may_stand(table: Table) -> bool:
    """Whether the spell lacks nothing but the GM's word."""
    if isinstance(table.question, SwapQuestion):
        return not exchange.open_exchange(table).draft
    return isinstance(table.question, PickQuestion) and picking.is_told(table)


def _has_begun(table: Table) -> bool:
    if not isinstance(table.question, SwapQuestion):
        return False
    return bool(exchange.open_exchange(table).draft) or table.note(Offering).cursor is not None


def _press(turn: Turn, question: SwapQuestion, button: Button) -> bool:
    going, cursor = exchange.open_exchange(turn.table).draft, turn.table.note(Offering).cursor
    begun = _has_begun(turn.table)
    if button is Button.OK:
        (accept_offer if begun else let_spell_stand)(turn)
    elif button is Button.BACK and begun:
        _offer(turn, question, question.chosen.index(going[0]) if going else None)
    elif button is Button.BACK:
        picking.toggle(turn, question.chosen[-1])
    elif button is Button.SWAP:
        _offer(turn, question, cursor or 0, going)
    elif begun:
        candidates = _left(question) if going else question.chosen
        cursor = stepped(cursor or 0, button, len(candidates))
        turn.keep(Offering(cursor))
        turn.say(f"{question.cubes[candidates[cursor]]}?")
    else:
        turn.say(
            names_at(question.cubes, question.chosen), "Press swap to change a cube, or OK to let the spell stand."
        )
    return True


def _idle_press(turn: Turn, button: Button) -> bool:
    if button is Button.SWAP:
        swap_cubes(turn)
    return button is Button.SWAP


TOPIC = Topic(
    commands=for_the_table(swap_cubes, name_swap_cube, accept_offer, let_spell_stand),
    questions={SwapQuestion: QuestionKind("swap", _prompt, _pose, _press, _reminder, "tell_spell")},
    during=(SwapQuestion,),
    situations=lambda table: ["swapping"] if _has_begun(table) else [],
)
BUTTON = Topic(idle_press=_idle_press)
