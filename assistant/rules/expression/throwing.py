"""Throws an expression by asking for its dice, so it is the same whoever has them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.rules.dice import COIN, Called, Throw, with_article
from assistant.rules.expression.reading import read
from assistant.rules.expression.terms import Pool, Roll, is_among, pools_in, value_of
from assistant.rules.limits import MAX_EXPLOSIONS, MAX_REROLLS
from assistant.rules.questions import Answer, Ask, DiceQuestion, Need, answers_to, sides_of
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed


@dataclass(frozen=True)
class Fallen:
    """One pool as it fell. `values` are its dice once rerolled, exploded and bounded, of which the `kept` count.

    Both are empty if only a total was called. It `was_stopped` if a limit ended the rerolls or explosions.
    """

    pool: Pool
    throws: tuple[Throw, ...]
    worth: int
    values: tuple[int, ...] = ()
    kept: tuple[int, ...] = ()
    rerolled: tuple[int, ...] = ()
    explosions: int = 0
    was_stopped: bool = False


@dataclass(frozen=True)
class Result:
    roll: Roll
    fallen: tuple[Fallen, ...]
    total: int

    @property
    def succeeds(self) -> bool | None:
        return self.total in self.roll.target if self.roll.target else None

    @property
    def faces(self) -> tuple[int, ...]:
        """Every die thrown: dropped, rerolled and exploded ones too."""
        return tuple(face for each in self.fallen for batch in each.throws for face in batch.faces)

    @property
    def natural(self) -> int | None:
        """20 or 1, if the roll hangs on one d20 and it shows that."""
        kept = [each.kept or (0, 0) for each in self.fallen if each.pool.sides == 20]
        return kept[0][0] if kept in ([(1,)], [(20,)]) else None


@dataclass(frozen=True)
class Thrown:
    """One result for each roll and each repeat."""

    results: tuple[Result, ...]

    @property
    def total(self) -> int:
        return sum(result.total for result in self.results)


def throw(ask: Ask, key: str, who: str, notation: str, *, by_box: bool = False, called: Called = None) -> Thrown:
    """The first pool is asked for under `key`, and the others under keys that begin with it.

    Dice that were `called` with the command are the first pool's.
    """
    rolls = [roll for roll in read(notation).rolls for _ in range(roll.times)]
    ask.expressions[key] = notation
    results, wanted = [], []
    for number, roll in enumerate(rolls):
        fallen = []
        for place, pool in enumerate(pools_in(roll.term)):
            try:
                fallen.append(
                    _fall(ask, pool_key(key, number, place), who, pool, by_box, None if number or place else called)
                )
            except Need as need:
                assert isinstance(need.question, DiceQuestion)
                wanted.append(need.question)
        if not wanted:
            results.append(Result(roll, tuple(fallen), value_of(roll.term, (each.worth for each in fallen))))
    if wanted:
        raise Need(replace(wanted[0], also=tuple(wanted[1:])))
    return Thrown(tuple(results))


def throw_with(roll: Callable[[tuple[int, ...]], Sequence[int]], notation: str) -> Thrown:
    """With no table to ask. `roll` is given the sides of some dice, and returns a number from one up for each."""
    answers: list[Answer] = []
    while True:
        try:
            return throw(Ask(answers), "roll", "", notation)
        except Need as need:
            assert isinstance(need.question, DiceQuestion)
            wanted = (need.question, *need.question.also)
            answers += answers_to(wanted, roll(sides_of(wanted)))


def pool_key(key: str, roll: int, place: int) -> str:
    return key + (f"#{roll}" if roll else "") + (f".{place}" if place else "")


def _fall(ask: Ask, key: str, who: str, pool: Pool, by_box: bool, called: Called) -> Fallen:
    by_box |= pool.sides == COIN
    throws = [ask.dice(key, who, pool.count, sides=pool.sides, called=called, by_box=by_box, each=not pool.is_plain)]
    if pool.is_plain:
        return Fallen(pool, tuple(throws), throws[0].total, throws[0].faces, throws[0].faces)
    if pool.count and not throws[0].faces:
        raise Refusal("A total won't do for that roll. Call each die.")

    def more(faces: list[int], verb: str) -> tuple[int, ...]:
        names = listed(with_article(face, pool.sides) for face in faces)
        cause = f"{names} {'explodes' if len(faces) == 1 else 'explode'}" if verb == "!" else f"rerolling {names}"
        again = f"{key}{verb}{len(throws)}"
        throws.append(ask.dice(again, who, len(faces), sides=pool.sides, by_box=by_box, each=True, cause=cause))
        return throws[-1].faces

    values, rerolled = list(throws[0].faces), list[int]()
    for _ in range(1 if pool.only_once else MAX_REROLLS):
        if not (places := [at for at, face in enumerate(values) if is_among(face, pool.rerolls)]):
            break
        faces = [values[at] for at in places]
        rerolled += faces
        for at, face in zip(places, more(faces, "r"), strict=True):
            values[at] = face
    was_stopped = not pool.only_once and any(is_among(face, pool.rerolls) for face in values)

    live, explosions = [(at, face) for at, face in enumerate(values) if is_among(face, pool.explodes)], 0
    for _ in range(MAX_EXPLOSIONS):
        if not live:
            break
        explosions += len(live)
        added = [(at, face) for (at, _), face in zip(live, more([face for _, face in live], "!"), strict=True)]
        for at, face in added:
            if pool.compound:
                values[at] += face
            else:
                values.append(face)
        live = [(at, face) for at, face in added if is_among(face, pool.explodes)]

    values = list(map(pool.bounded, values))
    ranks = sorted(range(len(values)), key=values.__getitem__)
    places = sorted(ranks[rank] for rank in pool.kept_of(len(values)))
    kept = tuple(values[at] for at in places if not is_among(values[at], pool.drops))
    worth = sum(map(pool.worth, kept))
    return Fallen(
        pool, tuple(throws), worth, tuple(values), kept, tuple(rerolled), explosions, was_stopped or bool(live)
    )
