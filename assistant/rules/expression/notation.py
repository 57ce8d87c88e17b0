"""The usual notation: what is written straight after a pool, as in 4d6kh3, and the one way to write an expression."""

import re
from dataclasses import replace

from assistant.rules.dice import COIN, FATE
from assistant.rules.expression.terms import ENDLESS, Expression, Faces, Joined, Named, Pool, Roll, Span, Term
from assistant.rules.refusal import Refusal

_FACES = r"(?:>=|<=|[<>=])-?\d+|\d+"
SUFFIX = re.compile(
    r"(?P<bound>min?|max?)(?P<at>\d+)"
    r"|(?P<rank>[kdp][hl]|k(?![<>=])|d(?=\d))(?P<how_many>\d*)"
    rf"|(?P<action>rr|ro|r|!!|!|e|k|p|f|cs|(?=[<>=]))(?P<faces>{_FACES})?"
)
_RANKS = {"k": "keep_highest", "kh": "keep_highest", "kl": "keep_lowest", "dh": "drop_highest", "ph": "drop_highest"}
_TIGHTNESS = {"+": 1, "-": 1, "*": 2, "/": 2}


def span_of(text: str) -> Span:
    """From "5", "=5", ">=5" and the like. ">" and "<" leave the number itself out."""
    number = int(text.lstrip("<>= "))
    if text[0] == ">":
        return Span(low=number + ("=" not in text))
    return Span(high=number - ("=" not in text)) if text[0] == "<" else Span(number, number)


def with_suffix(pool: Pool, suffix: re.Match[str]) -> Pool | None:
    """None if it lacks the number that it needs."""
    action = suffix["rank"] or suffix["action"] or ""
    faces: Faces = (span_of(suffix["faces"]),) if suffix["faces"] else ()
    lowest, highest = (Span(face, face) for face in (pool.faces[0], pool.faces[-1]))
    if suffix["bound"]:
        bound = int(suffix["at"])
        return replace(pool, least=bound) if suffix["bound"][1] == "i" else replace(pool, most=bound)
    if action in ("!", "!!", "e"):
        return replace(pool, explodes=pool.explodes + (faces or (highest,)), compound=action == "!!")
    if suffix["rank"]:
        return ranked(pool, _RANKS.get(action, "drop_lowest"), int(suffix["how_many"] or 1))
    if action in ("r", "rr", "ro"):
        if pool.rerolls and pool.only_once != (action == "ro"):
            raise Refusal("Reroll either once or for as long as it takes, not both.")
        return replace(pool, rerolls=pool.rerolls + (faces or (lowest,)), only_once=action == "ro")
    if not faces:
        return None
    if action in ("k", "p"):
        return replace(pool, drops=pool.drops + (faces if action == "p" else _all_but(faces[0])))
    if action == "f":
        return replace(pool, failures=pool.failures + faces)
    return replace(pool, successes=pool.successes + faces)


def ranked(pool: Pool, field: str, how_many: int) -> Pool:
    if getattr(pool, field) is not None:
        raise Refusal("Say only once which dice to keep or drop.")
    return replace(pool, **{field: how_many})  # type: ignore[arg-type]


def _all_but(span: Span) -> Faces:
    return (Span(high=span.low - 1),) * (span.low > -ENDLESS) + (Span(low=span.high + 1),) * (span.high < ENDLESS)


def notation_of(expression: Expression) -> str:
    return "; ".join(map(_roll, expression.rolls))


def _roll(roll: Roll) -> str:
    times = f"{roll.times}x " if roll.times != 1 else ""
    target = f" vs {_span(roll.target, '=')}" if roll.target else ""
    return f"{times}{_term(roll.term)}{target}{f' [{roll.label}]' if roll.label else ''}"


def _term(term: Term, tightness: int = 0) -> str:
    match term:
        case Pool():
            return _pool(term)
        case Named():
            return f"{_term(term.term, 3)}[{term.label}]"
        case Joined("vs"):
            return f"{_term(term.left)} vs {_term(term.right)}"
        case Joined("ceil"):
            return f"ceil({_term(replace(term, operator='/'))})"
        case Joined("max" | "min"):
            return f"{term.operator}({_term(term.left)},{_term(term.right)})"
        case Joined():
            own = _TIGHTNESS[term.operator]
            text = f"{_term(term.left, own)}{term.operator}{_term(term.right, own + 1)}"
            return f"({text})" if own < tightness else text
    return f"({term})" if term < 0 else str(term)


def _pool(pool: Pool) -> str:
    text = f"{pool.count}d{({FATE: 'F', COIN: 'C'}).get(pool.sides, pool.sides)}"
    text += "".join(("ro" if pool.only_once else "rr") + _span(span) for span in pool.rerolls)
    usual = pool.explodes == (Span(pool.sides, pool.sides),) and not pool.successes
    text += "".join("!" * (1 + pool.compound) + ("" if usual else _span(span)) for span in pool.explodes)
    text += "".join(f"{mark}{bound}" for mark, bound in (("min", pool.least), ("max", pool.most)) if bound is not None)
    text += "".join("p" + _span(span) for span in pool.drops)
    ranks = (("dl", pool.drop_lowest), ("dh", pool.drop_highest), ("kh", pool.keep_highest), ("kl", pool.keep_lowest))
    text += "".join(f"{mark}{count}" for mark, count in ranks if count is not None)
    text += "".join("cs" + _span(span) for span in pool.successes)
    return text + "".join("f" + _span(span) for span in pool.failures)


def _span(span: Span, equals: str = "") -> str:
    if span.low == span.high:
        return f"{'=' if span.low < 0 else equals}{span.low}"
    return f">={span.low}" if span.high == ENDLESS else f"<={span.high}"
