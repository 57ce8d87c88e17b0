"""A clock is one of the table's counters, with a maximum and "clock" in its name."""

from assistant.games.open import counters, scoring, tallies
from assistant.games.open.state import TABLE, Tabletop
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Amount
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import ORDINALS, listed, sentences, spoken

TITLES_TO_PICK = ("alarm", "danger", "doom", "escape", "guards", "progress", "pursuit", "ritual", "suspicion")
_MOST_SEGMENTS = 100


def names(top: Tabletop) -> list[str]:
    return [counter for counter in top.shared.counters if tallies.is_a_clock(counter)]


def new_clock(top: Tabletop, ask: Ask, title: str = "", segments: Amount = 0) -> Outcome[Tabletop]:
    unnamed = (f"{place} clock".strip() for place in ("", *ORDINALS[2:]))
    name = tallies.called(top, title or next((name for name in unnamed if name not in names(top)), "another"))
    name = name if tallies.is_a_clock(name) else f"{name} clock"
    if name in names(top):
        raise Refusal(sentences(f"{tallies.standing(top, TABLE, name)} already", "Give this one another name"))
    segments = segments or ask.number("segments", "How many segments?", 2, _MOST_SEGMENTS)
    if not 2 <= segments <= _MOST_SEGMENTS:
        raise Refusal(f"A clock has from two to {spoken(_MOST_SEGMENTS)} segments.")
    reply = Reply(f"The {name} has {spoken(segments)} segments, all empty", label="new clock")
    return Outcome(tallies.kept(top, TABLE, name, 0, segments), [reply])


def tick(top: Tabletop, ask: Ask, clock: str = "", amount: Amount = 1, is_back: bool = False) -> Outcome[Tabletop]:
    top, reply = scoring.stepped(top, TABLE, which(top, ask, clock), -amount if is_back else amount)
    return Outcome(top, [reply])


def set_clock(top: Tabletop, ask: Ask, clock: str = "", amount: Amount = 0, is_full: bool = False) -> Outcome[Tabletop]:
    clock = which(top, ask, clock)
    tally = tallies.find(top, TABLE, clock)
    if not 0 <= amount <= tally.most:
        raise Refusal(f"The {clock} has {spoken(tally.most)} segments.")
    return tick(top, ask, clock, (tally.most if is_full else amount) - tally.value)


def drop_clock(top: Tabletop, ask: Ask, clock: str = "") -> Outcome[Tabletop]:
    return counters.drop_counter(top, ask, which(top, ask, clock), [TABLE])


def read_clocks(top: Tabletop, clock: str = "") -> str:
    wanted = [clock] if clock else names(top)
    return sentences(*(tallies.standing(top, TABLE, each) for each in wanted)) or "There are no clocks."


def which(top: Tabletop, ask: Ask, clock: str) -> str:
    if not (running := names(top)):
        raise Refusal("There is no clock. Say: start a clock with six segments.")
    if clock in running or len(running) == 1:
        return clock if clock in running else running[0]
    return ask.choice("clock", f"{listed((f'the {each}' for each in running), 'or')}?", running)
