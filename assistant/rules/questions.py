"""What a move may ask the table.

A move is a plain function that is run again with the answers so far. `Ask` hands those back and raises
`Need` at the first one missing, so an open exchange is plain data and survives a power cut. Answers have
keys, which lets a corrected move keep the dice already thrown.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from assistant.rules.dice import Called, Throw, check_pool, faces_of, throw_called, throw_of_faces
from assistant.rules.odds import Stakes


@dataclass(frozen=True)
class Question:
    key: str


@dataclass(frozen=True)
class DiceQuestion(Question):
    """`count` dice are still wanted of the `pool`. `by_box` dice are never thrown by hand.

    With `each`, a total won't do. `cause` says why more dice are wanted: "a six explodes". `also` has the other dice
    that the move is known to want, which may be thrown at the same time.
    """

    who: str
    count: int
    pool: int
    sides: int = 6
    by_box: bool = False
    each: bool = False
    cause: str = ""
    also: "tuple[DiceQuestion, ...]" = ()


@dataclass(frozen=True)
class TrayQuestion(Question):
    """Whatever dice lie in the tray."""


@dataclass(frozen=True)
class CubesQuestion(Question):
    """`sets` names the caster's own sets; empty means the table's."""

    count: int
    sets: tuple[str, ...] = ()


@dataclass(frozen=True)
class PickQuestion(Question):
    cubes: tuple[str, ...]
    up_to: int


@dataclass(frozen=True)
class SwapQuestion(Question):
    """`swapper` is named only when the swap is not the GM's."""

    cubes: tuple[str, ...]
    chosen: tuple[int, ...]
    swapper: str = ""


@dataclass(frozen=True)
class ChoiceQuestion(Question):
    """Buttons step through `options`. Speech may also give anything on the game's list called `among`."""

    prompt: str
    options: tuple[str, ...]
    among: str = ""


@dataclass(frozen=True)
class ConfirmQuestion(Question):
    """Anything but yes cancels the move."""

    prompt: str


@dataclass(frozen=True)
class NumberQuestion(Question):
    prompt: str
    lowest: int
    highest: int


@dataclass(frozen=True)
class TextQuestion(Question):
    """Any short text: typed, spelled, or picked from the `suggestions`. An `optional` one may be empty."""

    prompt: str
    suggestions: tuple[str, ...] = ()
    optional: bool = False


@dataclass(frozen=True)
class Answer:
    """Each kind of question fills the one field that suits it."""

    key: str
    throw: Throw | None = None
    words: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()


def sides_of(wanted: Sequence[DiceQuestion]) -> tuple[int, ...]:
    return tuple(abs(question.sides) for question in wanted for _ in range(question.count))


def answers_to(wanted: Sequence[DiceQuestion], numbers: Sequence[int]) -> tuple[Answer, ...]:
    """From a number for each of `sides_of`, counted from one."""
    faces = iter(numbers)
    return tuple(
        Answer(each.key, throw_of_faces([faces_of(each.sides)[n - 1] for n in islice(faces, each.count)], each.sides))
        for each in wanted
    )


class Need(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class Ask:
    """Besides asking, a move may set the `stakes` before it rolls, and add `remarks`: facts to be said at once.

    `called` collects the dice that came with the command, as answers that a correction can keep. By key, `pools`
    has each finished throw, and `expressions` the notation of each dice expression that was asked for.
    """

    def __init__(self, answers: Sequence[Answer] = ()) -> None:
        self._answers = answers
        self.throws: list[tuple[str, Throw]] = []
        self.rollers: dict[str, str] = {}
        self.called: list[Answer] = []
        self.pools: dict[str, Throw] = {}
        self.expressions: dict[str, str] = {}
        self.remarks: list[object] = []
        self.stakes: Stakes | None = None

    def dice(
        self,
        key: str,
        who: str,
        count: int,
        *,
        sides: int = 6,
        called: Called = None,
        bonus: int | None = None,
        by_box: bool = False,
        each: bool = False,
        cause: str = "",
    ) -> Throw:
        """A pool, gathered from as many batches as it took. `called` came with the command, with any `bonus` in it."""
        check_pool(count, sides)
        self.rollers[key] = who
        if called is not None and count:
            throw = throw_called(called, count, sides, bonus)
            self.called.append(Answer(key, throw))
        else:
            throw = self.thrown_so_far(key, count, sides, each=each)
        if throw.count < count:
            raise Need(DiceQuestion(key, who, count - throw.count, count, sides, by_box, each, cause))
        self.throws.append((who, throw))
        self.pools[key] = throw
        return throw

    def tray(self) -> tuple[Throw, ...]:
        """One throw for each kind of die."""
        self._answer(TrayQuestion("tray"))
        throws = tuple(answer.throw for answer in self._answers if answer.key == "tray" and answer.throw)
        self.throws += [("", throw) for throw in throws]
        return throws

    def cubes(self, count: int, sets: tuple[str, ...] = (), called: Sequence[str] = ()) -> tuple[str, ...]:
        """Those `called` with the command stand until an answer mends them."""
        if called and not any(answer.key == "cubes" for answer in self._answers):
            return tuple(called)
        return self._answer(CubesQuestion("cubes", count, sets)).words

    def pick(self, cubes: tuple[str, ...], up_to: int) -> tuple[int, ...]:
        """Places among the cubes, counted from 0, since two cubes may show the same picture."""
        return self._answer(PickQuestion("pick", cubes, up_to)).numbers

    def swap(self, cubes: tuple[str, ...], chosen: tuple[int, ...], swapper: str = "") -> tuple[int, int] | None:
        """The place that goes out and the place that comes in, or None to let the spell stand."""
        places = self._answer(SwapQuestion("swap", cubes, chosen, swapper)).numbers
        return (places[0], places[1]) if places else None

    def choice(self, key: str, prompt: str, options: Sequence[str], among: str = "") -> str:
        return self._answer(ChoiceQuestion(key, prompt, tuple(options), among)).words[0]

    def confirm(self, prompt: str) -> None:
        self._answer(ConfirmQuestion("confirm", prompt))

    def number(self, key: str, prompt: str, lowest: int, highest: int) -> int:
        return self._answer(NumberQuestion(key, prompt, lowest, highest)).numbers[0]

    def text(self, key: str, prompt: str, suggestions: Sequence[str] = (), *, optional: bool = False) -> str:
        return self._answer(TextQuestion(key, prompt, tuple(suggestions), optional)).words[0]

    def numbers_given(self, key: str) -> tuple[int, ...]:
        """An answer that is never asked for."""
        return next((answer.numbers for answer in self._answers if answer.key == key), ())

    def thrown_so_far(self, key: str, count: int, sides: int = 6, *, each: bool = False) -> Throw:
        throw = Throw(0, 0, sides=sides)
        for answer in self._answers:
            batch, wanted = answer.throw, count - throw.count
            if answer.key != key or batch is None or batch.sides != sides or (each and not batch.faces):
                continue
            if batch.count <= wanted:
                throw += batch
            elif batch.faces:  # a correction shrank the pool: the first dice thrown stand
                throw += batch.first(wanted)
        return throw

    def _answer(self, question: Question) -> Answer:
        for answer in reversed(self._answers):
            if answer.key == question.key:
                return answer
        raise Need(question)
