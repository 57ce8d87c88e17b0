"""Rolls that belong to no game: "roll three dice", "4d6 drop the lowest", "read the dice", "pick a player"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.play import Remember
from assistant.messages.records import Entry
from assistant.rules.dice import Called, Throw, each_die, face_name, read_out
from assistant.rules.expression import Thrown, tell, throw
from assistant.rules.game import Outcome, Reply, State, by_name
from assistant.rules.intents import intent
from assistant.rules.limits import MAX_DICE
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import dice_count, listed, sentences, spoken

HELD = "held"
"""The key of an answer that says how many dice of each pool were kept from the roll before."""


@dataclass(frozen=True)
class EachDie:
    """Whether every roll's single dice are read out."""

    is_on: bool = False


@dataclass(frozen=True)
class PlainRoll:
    thrown: Thrown
    held: tuple[int, ...] = ()


@dataclass(frozen=True)
class TrayRead:
    throws: tuple[Throw, ...]


@dataclass(frozen=True)
class LotDrawn:
    name: str
    among: tuple[str, ...]


@intent(exact=True, throws_notation=True)
def roll(
    state: State,
    ask: Ask,
    dice: str = "",
    called: Called = None,
    count: int = 0,
    sides: int = 6,
    plus: int = 0,
    minus: int = 0,
) -> Outcome[State]:
    """The slots after `called` are how campaigns stored a roll before it had a notation."""
    dice = dice or f"{count or ask.number('count', 'How many dice?', 1, MAX_DICE)}d{sides}"
    thrown = throw(ask, "roll", "", dice + f"{plus - minus:+}" * (plus != minus), called=called)
    return Outcome(state, [PlainRoll(thrown, ask.numbers_given(HELD))])


@intent(exact=True, throws_notation=True)
def read_dice(state: State, ask: Ask) -> Outcome[State]:
    return Outcome(state, [TrayRead(ask.tray())])


def draw_lots(state: State, ask: Ask, among: Sequence[str]) -> Outcome[State]:
    lot = ask.dice("lot", "", 1, sides=len(among), by_box=True).total
    return Outcome(state, [LotDrawn(among[lot - 1], tuple(among))])


MOVES = by_name(roll, read_dice, draw_lots)


def word(fact: PlainRoll | TrayRead | LotDrawn) -> Reply:
    match fact:
        case TrayRead(throws):
            kinds = sentences(*(f"{dice_count(each.count, each.sides)}: {read_out(each)}" for each in throws))
            total = sum(each.total for each in throws)
            return Reply(spoken(total), kinds, why=", ".join(map(read_out, throws)), label="roll")
        case LotDrawn(name, among):
            return Reply(name, why=f"I drew lots among {listed(among)}", label="roll")
    reply = tell(fact.thrown)
    return replace(reply, result=sentences(_kept_and_new(fact), reply.result)) if fact.held else reply


def _kept_and_new(fact: PlainRoll) -> str:
    """Somebody who keeps dice wants the faces before the total."""
    kept, new = list[str](), list[str]()
    pools = (each.throws[0] for result in fact.thrown.results for each in result.fallen)
    for pool, held in zip(pools, fact.held, strict=False):
        names = [face_name(face, pool.sides) for face in pool.faces]
        kept, new = kept + names[:held], new + names[held:]
    return f"{listed(kept)} kept, with {listed(new) or 'the rest'}" if kept else listed(new)


@intent(exact=True)
def pick_player(turn: Turn) -> None:
    players = [sheet.name for sheet in turn.table.game.sheets(turn.table.state) if sheet.is_player]
    if not players[1:]:
        raise Refusal(f"Only {players[0]} is playing." if players else "I don't know who is playing yet.")
    turn.do(Command("draw_lots", {"among": players}))


def dice_to_read(entry: Entry, said: Sequence[str]) -> list[str]:
    """The single dice of each throw that the reply has not just listed."""
    if entry.move == "draw_lots" or any(each.key == HELD for each in entry.answers):
        return []
    reply = " ".join(said).casefold().replace(" and ", ", ")
    is_news = any(throw.faces and read_out(throw) not in reply for _, throw in entry.throws)
    return each_die(entry.throws) if is_news else []


def set_each_die(turn: Turn, on: bool) -> None:
    turn.keep(EachDie(on))
    turn.emit(Remember("voice", "each_die", on))
    turn.say("I'll read out each die." if on else "I'll leave out the single dice.")


TOPIC = Topic(commands=by_name(pick_player, set_each_die))
