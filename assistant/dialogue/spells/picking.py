"""The caster picks her cubes, by voice or by buttons. Picks so far are the exchange's draft."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue import agenda, queries
from assistant.dialogue.box.menu import Hands, is_by_button
from assistant.dialogue.moves import exchange
from assistant.dialogue.queries import stepped
from assistant.dialogue.spells import inquiries
from assistant.dialogue.spells.naming import (
    Browsing,
    CubeRef,
    cubes_in_play,
    names_at,
    place_among,
    place_among_picks,
    places_named,
    places_of,
    with_rows_spread,
)
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import QuestionKind, Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.rules.cubes import in_threes
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.limits import MAX_LINE
from assistant.rules.questions import Answer, PickQuestion, SwapQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences, spoken


def picks_of(table: Table) -> tuple[int, ...]:
    if isinstance(table.question, SwapQuestion):
        return table.question.chosen
    return exchange.open_exchange(table).draft


def is_told(table: Table) -> bool:
    """A caster who has picked and told her spell is done, though she may still add to it."""
    waiting = table.exchange
    return bool(waiting and "telling" in waiting.slots and picks_of(table))


def _prompt(table: Table, question: PickQuestion) -> str:
    if picks := picks_of(table):
        room = spoken(question.up_to - len(picks))
        return sentences(names_at(question.cubes, picks), f"Pick up to {room} more, or say done")
    how_many = "one" if question.up_to == 1 else f"up to {spoken(question.up_to)}"
    return sentences(in_threes(question.cubes), f"Pick {how_many}")


def _pose(turn: Turn, question: PickQuestion) -> None:
    if not picks_of(turn.table):
        turn.keep(Browsing())
    turn.say(_prompt(turn.table, question))
    turn.say("Next goes through them" if not picks_of(turn.table) and is_by_button(turn) else "")


def reopen_picks(turn: Turn) -> PickQuestion:
    """Picks can change until the GM has chosen a cube to take out."""
    question, waiting = turn.table.question, exchange.open_exchange(turn.table)
    if isinstance(question, SwapQuestion):
        if waiting.draft:
            raise Refusal("The swap has begun, so the picks are locked.")
        answers = tuple(answer for answer in waiting.answers if answer.key != "pick")
        exchange.advance(turn, replace(waiting, answers=answers, draft=question.chosen))
    assert isinstance(turn.table.question, PickQuestion)
    return turn.table.question


def _set_picks(turn: Turn, question: PickQuestion, picks: tuple[int, ...], no_more: bool = False) -> None:
    exchange.set_draft(turn, picks)
    turn.must_pose = True
    if no_more or len(picks) == question.up_to:
        finish_picking(turn)


@intent(exact=True)
def pick_cubes(turn: Turn, cubes: Sequence[CubeRef], telling: str = "", no_more: bool = False) -> None:
    if telling:
        _keep_the_telling(turn, telling)
    question = reopen_picks(turn)
    picks = picks_of(turn.table)
    for cube in with_rows_spread(turn.table, cubes):
        free = [place for place in range(len(question.cubes)) if place not in picks]
        picks += (place_among(turn.table, cube, free, "is already picked"),)
    if len(picks) > question.up_to:
        advice = "Put one back first" if picks_of(turn.table) else "Pick again"
        raise Refusal(sentences(f"That makes {spoken(len(picks))}, and the limit is {spoken(question.up_to)}", advice))
    _set_picks(turn, question, picks, no_more)


def pick_run(turn: Turn, first: int, last: int) -> None:
    pick_cubes(turn, sorted({first, last, *range(max(first, 1), min(last, 9))}))


def pick_all_but(turn: Turn, cubes: Sequence[CubeRef]) -> None:
    unwanted = {place for cube in with_rows_spread(turn.table, cubes) for place in places_of(turn.table, cube)}
    wanted = set(range(len(cubes_in_play(turn.table)))) - unwanted - set(picks_of(turn.table))
    pick_cubes(turn, [place + 1 for place in sorted(wanted)])


@intent(verbatim=True)
def tell_spell(turn: Turn, telling: str, afresh: bool = False) -> None:
    """The caster's own words, kept for the recap. Words about a cube that she left may be a pick or a swap."""
    cubes, picks = cubes_in_play(turn.table), picks_of(turn.table)
    is_picking = isinstance(turn.table.question, PickQuestion)
    picks_next = any(command.intent == "pick_cubes" for command in agenda.ready(turn.table))
    named = [] if picks_next else places_named(turn.table, telling)
    going, coming = [place for place in named if place in picks], [place for place in named if place not in picks]
    if is_told(turn.table) and len(going) == len(coming) == 1:
        swap = Command("swap_cubes", {"out": going[0] + 1, "into": coming[0] + 1})
        queries.confirm(turn, f"Swap {cubes[going[0]]} for {cubes[coming[0]]}?", swap)
    elif is_picking and not going and any(cubes[place] in telling for place in coming):
        more = Command("pick_cubes", {"cubes": [place + 1 for place in coming], "telling": "" if picks else telling})
        queries.confirm(turn, f"Pick {names_at(cubes, coming)}{' too' * bool(picks)}?", more)
    else:
        _keep_the_telling(turn, telling, afresh)


def _keep_the_telling(turn: Turn, telling: str, afresh: bool = False) -> None:
    waiting = exchange.open_exchange(turn.table)
    told = sentences("" if afresh else waiting.slots.get("telling", ""), telling)[-MAX_LINE:]
    turn.say("Noted, in place of the first telling" if afresh and "telling" in waiting.slots else "Noted")
    exchange.advance(turn, replace(waiting, slots=waiting.slots | {"telling": told}))
    turn.must_pose = turn.is_going_on  # picks made earlier in the line have yet to be read back


def picks_left(turn: Turn) -> None:
    question = turn.table.question
    room = question.up_to - len(picks_of(turn.table)) if isinstance(question, PickQuestion) else 0
    turn.say(f"Up to {spoken(room)} more" if room else "The picking is done")


def _reminder(table: Table, question: PickQuestion) -> str:
    return (
        _prompt(table, question) if picks_of(table) else f"Pick up to {spoken(question.up_to)}, or say: read the cubes"
    )


def unpick_cubes(turn: Turn, cubes: Sequence[CubeRef] = ()) -> None:
    question = reopen_picks(turn)
    picks = list(picks_of(turn.table)) if cubes else []
    for cube in with_rows_spread(turn.table, cubes):
        place = place_among_picks(turn.table, cube, picks)
        picks.remove(place)
        turn.say(f"{question.cubes[place]} is back")
    _set_picks(turn, question, tuple(picks))


def change_pick(turn: Turn, out: CubeRef, into: CubeRef) -> None:
    """The caster's own second thought, which doesn't use up the GM's swap."""
    was_done, question = isinstance(turn.table.question, SwapQuestion), reopen_picks(turn)
    picks = picks_of(turn.table)
    going = place_among_picks(turn.table, out, picks)
    coming = place_among(turn.table, into, set(range(len(question.cubes))) - set(picks), "is already picked")
    _set_picks(turn, question, tuple(coming if place == going else place for place in picks), was_done)


def finish_picking(turn: Turn) -> None:
    if not isinstance(question := turn.table.question, PickQuestion):
        turn.must_pose = True
    elif picks := picks_of(turn.table):
        exchange.answer(turn, Answer(question.key, numbers=picks))
    else:
        raise Refusal("Pick at least one cube first.")


def list_cubes(turn: Turn, which: str) -> None:
    if turn.table.exchange is None:
        is_a_spell = any(answer.key in ("cubes", "pick") for answer in turn.table.head.answers)
        turn.say(turn.table.head.words if is_a_spell else "No spell is being cast")
        return
    cubes, picks = cubes_in_play(turn.table), picks_of(turn.table)
    if which == "picked":
        turn.say(names_at(cubes, picks) or "Nothing is picked yet", turn.table.exchange.slots.get("telling", ""))
    else:
        turn.say(names_at(cubes, [place for place in range(len(cubes)) if place not in picks]))


def toggle(turn: Turn, place: int) -> None:
    """Picks a cube by button, or puts it back. Only the change is said, since the next press is seconds away."""
    was_picked = place in picks_of(turn.table)
    (unpick_cubes if was_picked else pick_cubes)(turn, [place + 1])
    if isinstance(question := turn.table.question, PickQuestion):
        count, turn.must_pose = len(picks_of(turn.table)), False
        tally = f"{spoken(count)} of {spoken(question.up_to)}" if count else "Nothing is picked"
        turn.say("" if was_picked else f"{question.cubes[place]} picked", tally)
        turn.say("To stop with fewer, go past the last cube" if count == 1 and not was_picked else "")


def _press(turn: Turn, question: PickQuestion, button: Button) -> bool:
    cursor, picks, size = turn.table.note(Browsing).cursor, picks_of(turn.table), len(question.cubes)
    if button is Button.SWAP and cursor is not None and cursor < size and cursor not in picks:
        inquiries.describe_by_touch(turn, cursor)
        return True
    if button is Button.SWAP or (button is Button.BACK and not picks):
        return False
    if button is Button.BACK:
        toggle(turn, picks[-1])
    elif button is not Button.OK or cursor is None:
        is_first = cursor is None and not picks and turn.table.note(Hands).on_buttons
        cursor = stepped(cursor, button, size + bool(picks))
        turn.keep(Browsing(cursor))
        if cursor == size:
            turn.say(names_at(question.cubes, picks), "Done picking?")
        else:
            turn.say(f"{question.cubes[cursor]}, {spoken(cursor + 1)}" + ", picked" * (cursor in picks))
            hint = "OK picks it" if button is Button.OK and cursor not in picks else ""
            turn.say("OK picks it, and swap describes it" if is_first else hint)
    elif cursor == size:
        finish_picking(turn)
    else:
        toggle(turn, cursor)
    return True


TOPIC = Topic(
    commands=for_the_table(pick_cubes, pick_run, pick_all_but, unpick_cubes, change_pick, finish_picking, tell_spell),
    lookups=by_name(list_cubes, picks_left),
    questions={
        PickQuestion: QuestionKind(
            "pick", _prompt, _pose, _press, _reminder, "tell_spell", lambda table: bool(picks_of(table))
        )
    },
    during=(PickQuestion,),
    situations=lambda table: ["told"] * is_told(table),
)
