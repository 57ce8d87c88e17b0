"""Reads dice from plain words, the usual notation or any mixture of the two."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import NamedTuple

from assistant.rules.dice import COIN, FATE, check_pool
from assistant.rules.expression import changes, phrases
from assistant.rules.expression.checking import TOO_MANY_TERMS, check
from assistant.rules.expression.labels import LabelScanner
from assistant.rules.expression.notation import SUFFIX, notation_of, span_of, with_suffix
from assistant.rules.expression.scanning import Scanner
from assistant.rules.expression.terms import (
    Expression,
    Joined,
    Named,
    Operator,
    Pool,
    Roll,
    Span,
    Term,
    is_a_contest,
    leaves,
    pools_in,
    with_bonus,
)
from assistant.rules.limits import MAX_LINE, MAX_TERMS
from assistant.rules.refusal import Refusal

_SIDES = {"f": FATE, "fate": FATE, "fudge": FATE, "c": COIN, "coin": COIN}
_A_BONUS = re.compile(r"[ ,]*(?:(?:with|at) (?:an? )?)?(?:plus|minus|[-+]) ?\d+\b(?! ?(?:d|sided))")
_FACTORS = {"twice": 2, "thrice": 3, "double": 2, "doubled": 2, "triple": 3, "tripled": 3}


class Reading(NamedTuple):
    """Dice that end at `end`. `fault` says why they can't be rolled, and `own_words` counts those of a free label."""

    end: int
    expression: Expression
    fault: str = ""
    own_words: int = 0


@lru_cache(maxsize=256)
def read(text: str) -> Expression:
    """The whole text, with its numbers in digits. Refuses it, naming the cause, unless every word is understood."""
    if len(text) > MAX_LINE:
        raise Refusal(f"That roll is too long. Keep it under {MAX_LINE} characters.")
    text = " ".join(re.sub(r"(?i)\bthe\b(?![^\[]*\])", " ", text).split())
    *_, last = None, *readings(text)
    if rest := text[last.end if last else 0 :].strip(" ,.:") or not last:
        what = f"I don't know '{rest[:40]}'" if isinstance(rest, str) else "I need some dice"
        raise Refusal(f"{what}. Say a roll like 3d6+2.")
    assert last
    if last.fault:
        raise Refusal(last.fault)
    check(last.expression)
    return last.expression


def readings(text: str, start: int = 0, may_label: Callable[[str], bool] = lambda word: True) -> Iterator[Reading]:
    """Each way to read dice from `start`, the shortest first. Words in the text are one space apart."""
    return _Reader(text, start, may_label).readings()


def amended(notation: str, change: str) -> str:
    """With words like "plus two" or "against ten". Of several rolls, the last is scaled, and else the first changed."""
    rolls = list(read(notation).rolls)
    at = -1 if Scanner(change, 0).take(phrases.DIVIDE, phrases.MULTIPLY, phrases.TWICE_THE_DICE) else 0
    has_a_target = any(reading.expression.rolls[0].target for reading in changes_from(change))
    old = replace(rolls[at], target=None) if has_a_target else rolls[at]
    if isinstance(old.term, Joined) and is_a_contest(old.term) and not has_a_target:
        first = read(amended(notation_of(Expression((Roll(old.term.left),))), change)).rolls[0].term
        rolls[at] = replace(old, term=replace(old.term, left=first))
    else:
        rolls[at] = read(f"{notation_of(Expression((old,)))}, {change}").rolls[0]
    check(Expression(tuple(rolls)))
    return notation_of(Expression(tuple(rolls)))


def changes_from(text: str, start: int = 0, may_label: Callable[[str], bool] = lambda word: True) -> Iterator[Reading]:
    """Each way to read words for `amended`. Only their ends mean anything."""
    return _Reader(text, start, may_label).changes()


@dataclass(frozen=True)
class _Draft:
    """A roll so far. The last `unnamed` of its `parts` follow one that has a label of its own.

    It `is_a_handful` if "and" joined its dice, and `follows_dice` if nothing has been said since the last of them.
    """

    parts: tuple[tuple[Operator, Term], ...]
    target: Span | None = None
    times: int = 1
    label: str = ""
    unnamed: int = 0
    is_a_handful: bool = False
    follows_dice: bool = True

    @property
    def term(self) -> Term:
        return _summed(self.parts)

    def changed(self, term: Term) -> "_Draft":
        return replace(self, parts=(("+", term),), unnamed=0)

    def roll(self) -> Roll:
        term, label = self.term, self.label
        if isinstance(term, Named) and not label:
            return Roll(term.term, self.target, self.times, term.label)
        return Roll(term, self.target, self.times, label)


def _summed(parts: tuple[tuple[Operator, Term], ...]) -> Term:
    return reduce(lambda total, part: Joined(part[0], total, part[1]), parts[1:], parts[0][1])


class _Reader(LabelScanner):
    def __init__(self, text: str, start: int, may_label: Callable[[str], bool]) -> None:
        super().__init__(text, start, may_label)
        self._fault, self._depth, self._are_dice_unknown = "", 0, False

    def readings(self) -> Iterator[Reading]:
        done: list[Roll] = []
        while True:
            draft = None
            for draft in self._drafts():
                if pools_in(draft.term):
                    yield Reading(self.at, Expression((*done, draft.roll())), self._fault, self.own_words)
            if draft is None or not pools_in(draft.term):
                return
            done.append(draft.roll())
            if not (self.take(r";|(?:(?:and|then|also)\b[ ,]*)+(?:roll )?") or self.is_at_a_pause()):
                return

    def changes(self) -> Iterator[Reading]:
        self._are_dice_unknown = True
        draft: _Draft | None = _Draft((("+", Pool(2, 20)),), times=2, label="any", follows_dice=False)
        while draft and (draft := self._attempt(self._longer, draft)) and not pools_in(draft.term)[0].rerolls:
            yield Reading(self.at, Expression((draft.roll(),)))

    def _drafts(self) -> Iterator[_Draft]:
        draft = self._opening()
        while draft:
            yield draft
            draft = self._attempt(self._longer, draft)

    def _attempt(self, step: Callable[[_Draft], _Draft | None], draft: _Draft) -> _Draft | None:
        """Goes back if it comes to nothing. Words that were understood but can't be done leave a fault."""
        before = self.at, self.own_words
        try:
            longer = step(draft)
        except Refusal as refusal:
            self._fault = self._fault or str(refusal)
            return draft
        if longer is None:
            self.at, self.own_words = before
        return longer

    def _opening(self) -> _Draft | None:
        """The first dice, with what may be said before them: "damage, half of 8d6", "the best of 3d6"."""
        times = self.take(phrases.TIMES_FIRST, whole=False)
        start, label = self.at, ""
        best = self.take(phrases.BEST_OF, cue=" of")
        scale = None if best else self.take(r"half(?! a dozen)(?: of)?|double|twice")
        edge = self.take(phrases.ADVANTAGE)
        term = self._product()
        if term is None and not (best or scale or edge) and (label := self.label()):
            if label.lower().endswith(("save", "saving throw")) and _A_BONUS.match(self.text, self.at):
                return _Draft((("+", Pool(1, 20)),), label=label)
            self.take(r"with(?! (?:dis)?adv)|of|using" + "|is" * ("'s " not in label))  # "Ida's bow is" saves a roll
            edge = self.take(phrases.ADVANTAGE)
            term = self._product()
        if term is None and not edge:
            self.at = start
            return None
        draft = _Draft((("+", Pool(1, 20) if term is None else term),), label=label)
        draft = replace(draft, times=int(times["by"])) if times else draft
        while (best or scale) and (longer := self._attempt(self._sum, draft)):
            draft = longer
        if best:
            return self._attempt(lambda so_far: so_far.changed(changes.keep(so_far.term, best, True)), draft)
        if scale:
            return draft.changed(Joined("/" if scale[0][0] == "h" else "*", draft.term, 2))
        if edge:
            return self._attempt(lambda so_far: so_far.changed(changes.advantage(so_far.term, edge)), draft)
        return draft

    def _longer(self, draft: _Draft) -> _Draft | None:
        start = self.at
        if len(list(leaves(draft.term))) > MAX_TERMS and start < len(self.text):
            self.at = len(self.text)
            raise Refusal(TOO_MANY_TERMS)
        sums = () if is_a_contest(draft.term) else (self._change, self._sum, self._scale, self._target, self._contest)
        for step in (*sums, self._repeat, self._labelled):
            if longer := step(draft):
                return longer if step == self._sum else replace(longer, follows_dice=False)
            self.at = start
        return None

    def _sum(self, draft: _Draft) -> _Draft | None:
        start, is_a_list = self.at, self.is_at_a_pause()
        signs: list[bool] = []
        while sign := self.take(f"(?P<plus>{phrases.PLUS})|{phrases.MINUS}", joined=not signs):
            signs.append(bool(sign["plus"]))
        if not signs:
            is_open = draft.follows_dice and not (draft.label or draft.target or self._depth)
            if not (is_open and (self.take("and|with") or is_a_list)):
                return None
        if (term := self._product()) is None or not (signs or pools_in(term)):
            self.at = start
            return None
        has_dice = bool(pools_in(term))
        if not has_dice:
            self.take(phrases.AFTER_A_BONUS)
        elif draft.label and not draft.follows_dice:
            draft = replace(draft.changed(Named(draft.term, draft.label)), label="", unnamed=0)
        if draft.target and (has_dice or not self._is_spoken(start)):
            return None  # in "d20 vs 10+2" the two could belong to either side
        return replace(
            draft,
            parts=(*draft.parts, ("-" if signs.count(False) % 2 else "+", term)),
            unnamed=draft.unnamed + bool(draft.unnamed or (has_dice and isinstance(draft.parts[-1][1], Named))),
            is_a_handful=draft.is_a_handful or not signs,
            follows_dice=has_dice,
        )

    def _is_spoken(self, start: int) -> bool:
        return bool(re.match(r"\s*(?:,|and|with|add)", self.text[start:]))

    def _product(self) -> Term | None:
        term = self._factor()
        while term is not None:
            start = self.at
            sign = self.take(r"//|[*/\u00d7\u00f7]|x(?= ?\d)", whole=False)
            if not sign or (by := self._factor()) is None:
                self.at = start
                break
            term = Joined("*" if sign[0] in "*x\u00d7" else "/", term, by)
        return term

    def _factor(self) -> Term | None:
        start = self.at
        term = self._pool() or self._best_of() or self._bracket()
        if term is None and (number := self.take(r"-?\d+(?! ?(?:'?s|times|sided)\b)")):
            term = int(number[0])
        if term is None:
            self.at = start
        elif self.text.startswith("[", self.at) and (label := self.written_label()):
            return Named(term, label)
        return term

    def _best_of(self) -> Term | None:
        start, best = self.at, self.take(phrases.BEST_OF, cue=" of")
        if best and isinstance(pool := self._pool(), Pool) and not pool.is_ranked:
            return changes.keep(pool, best, False)
        self.at = start
        return None

    def _bracket(self) -> Term | None:
        start = self.at
        if not (opening := self.take(r"(floor|ceil|max|min)?\(")):
            return None
        if self._depth >= MAX_TERMS:
            self._fault, self.at = TOO_MANY_TERMS, len(self.text)
            return Pool(1)
        self._depth += 1
        terms = [self._inner()]
        while opening[1] in ("max", "min") and terms[-1] is not None and self.is_at_a_pause():
            terms.append(self._inner())
        self._depth -= 1
        found = [term for term in terms if term is not None]
        if len(found) < len(terms) or not (self.take(r"\)") or self._fault == TOO_MANY_TERMS):
            self.at = start
            return None
        if opening[1] == "ceil":
            is_a_quotient = isinstance(found[0], Joined) and found[0].operator == "/"
            return replace(found[0], operator="ceil") if isinstance(found[0], Joined) and is_a_quotient else None
        return reduce(lambda left, right: Joined("max" if opening[1] == "max" else "min", left, right), found)

    def _inner(self) -> Term | None:
        if (term := self._product()) is None:
            return None
        draft = _Draft((("+", term),))
        while not self.is_at_a_pause() and (
            longer := self._attempt(self._change, draft) or self._attempt(self._sum, draft)
        ):
            draft = longer
        return draft.term

    def _pool(self) -> Term | None:
        start = self.at
        if between := self.take(phrases.A_NUMBER, cue="number"):
            low, high = sorted(map(int, between.groups()))
            return with_bonus(self._possible(Pool(1, high - low + 1)), low - 1)
        found = self.take(*(phrases.COUNT + kind for kind in phrases.KINDS), whole=False)
        if not found and not ((found := self.take(phrases.COUNT + phrases.BARE_DICE)) and found["count"]):
            self.at = start
            return None
        kind = found.groupdict().get("sides") or "6"
        sides = int(kind.rstrip("'s")) if kind[0].isdigit() else _SIDES.get(kind, 100)
        said = found["count"] or ("4" if kind in ("fate", "fudge") and not found[0].endswith("die") else "1")
        pool = self._possible(Pool(phrases.AMOUNTS.get(said) or int(said), sides))
        pool = replace(pool, explodes=(Span(sides, sides),)) if found["exploding"] else pool
        pool = self._suffixes(pool)
        if self._is_inside_a_word():
            self.at = start
            return None
        return pool

    def _possible(self, pool: Pool) -> Pool:
        try:
            check_pool(pool.count, pool.sides)
        except Refusal as refusal:
            self._fault = self._fault or str(refusal)
            return Pool(2)
        return pool

    def _is_inside_a_word(self) -> bool:
        return bool(re.match(r"[a-z][a-z]|\d\.\d", self.text[self.at - 1 :]))

    def _suffixes(self, pool: Pool) -> Pool:
        """A comparison counts successes, unless it can only be about the total: 10d10>=8, but 2d6>=7."""
        whole = pool, self.at
        while (suffix := SUFFIX.match(self.text, self.at)) and suffix[0]:
            if suffix["action"] == "" and suffix["faces"] and not changes.is_about_each(pool, span_of(suffix["faces"])):
                break
            try:
                if (changed := with_suffix(pool, suffix)) is None:
                    break
                pool = changed
            except Refusal as refusal:
                self._fault = self._fault or str(refusal)
            self.at = suffix.end()
            whole = whole if self._is_inside_a_word() else (pool, self.at)
        pool, self.at = whole
        return pool

    def _change(self, draft: _Draft) -> _Draft | None:
        """Words about the dice themselves. They are about the last dice alone only if said straight after a sum."""
        is_for_all = draft.is_a_handful or not draft.follows_dice or self.is_at_a_pause()
        is_for_all |= bool(self.take("all|both", joined=True))
        start = self.at
        for cue, patterns, change in changes.BY_PHRASE if pools_in(draft.term) else ():
            found = self.take(*patterns, cue=cue, joined=True)
            if found and (term := change(draft.term, found, is_for_all)):
                other = self.take(phrases.AND_DROP) if change is changes.drop else None
                return draft.changed(changes.drop(term, other, is_for_all) if other else term)
            self.at = start
        return None

    def _scale(self, draft: _Draft) -> _Draft | None:
        if found := self.take(phrases.DIVIDE, joined=True):
            term = Joined("/", draft.term, int(found["by"] or 2))
        elif found := self.take(phrases.MULTIPLY, joined=True):
            term = Joined("*", draft.term, _FACTORS.get(found["word"]) or int(found["by"]))
        elif (found := self.take(phrases.ROUNDING, joined=True)) and isinstance(draft.term, Joined):
            if draft.term.operator != "/":
                return None
            term = replace(draft.term, operator="ceil" if found["rounding"] == "up" else "/")
        else:
            return None
        label = draft.label or "damage" * found[0].endswith("damage")
        return replace(draft.changed(term), label=label)

    def _target(self, draft: _Draft) -> _Draft | None:
        if draft.target or not (found := self.take(*phrases.TARGET, cue=phrases.TARGET_CUE, joined=True)):
            return None
        target = changes.target_in(Pool(4, FATE) if self._are_dice_unknown else draft.term, found)
        return replace(draft, target=target) if target else None

    def _contest(self, draft: _Draft) -> _Draft | None:
        if draft.target or not (pools_in(draft.term) and self.take(r"against|versus|vs\.?", joined=True)):
            return None
        other = self._inner()
        return draft.changed(Joined("vs", draft.term, other)) if other and pools_in(other) else None

    def _repeat(self, draft: _Draft) -> _Draft | None:
        if draft.times != 1 or not (found := self.take(phrases.TIMES, joined=True)):
            return None
        times = _FACTORS.get(found["word"]) or int(found["by"])
        if (
            times == 2 and not is_a_contest(draft.term) and (best := self.take(phrases.KEEP, joined=True))
        ):  # "twice, and take the higher"
            return draft.changed(changes.better_of_two(draft.term, best))
        return replace(draft, times=times)

    def _labelled(self, draft: _Draft) -> _Draft | None:
        operator, last = draft.parts[-1]
        if (draft.label and not (isinstance(last, int) and draft.parts[1:])) or not (label := self.label()):
            return None
        if draft.label:  # "plus two for cover"
            return replace(draft, parts=(*draft.parts[:-1], (operator, Named(last, label))))
        if draft.unnamed and draft.parts[-draft.unnamed][0] == "+":
            named = Named(_summed(draft.parts[-draft.unnamed :]), label)
            return replace(draft, parts=(*draft.parts[: -draft.unnamed], ("+", named)), unnamed=0)
        return replace(draft, label=label)
