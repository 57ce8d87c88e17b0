"""The plain words for dice, as patterns. They meet text with numbers in digits and no "the", once made `plain`."""

import re

from assistant.rules.expression.terms import Faces, Span
from assistant.rules.wording import TENS, UNITS

PLURALS = {
    name[:-1] + "ies" if name[-1] == "y" else name + "es" * (name == "six") + "s" * (name != "six"): number
    for number, name in (*enumerate(UNITS), (20, TENS[2]))
    if number
}
FATE_FACES = {"pluses": 1, "plusses": 1, "blanks": 0, "minuses": -1}
LADDER = {
    "terrible": -2, "poor": -1, "mediocre": 0, "average": 1, "fair": 2, "good": 3, "great": 4, "superb": 5,
    "fantastic": 6, "epic": 7, "legendary": 8,
}  # fmt: skip
AMOUNTS = {
    "a single": 1, "a couple of": 2, "a couple": 2, "a pair of": 2, "half a dozen": 6, "a dozen": 12, "another": 1,
    "an": 1, "a": 1,
}  # fmt: skip

_PLURAL = re.compile(rf"\b(?:{'|'.join(PLURALS | FATE_FACES)})\b")
DIE = "(?:dice|dices|die)"
_MORE = "(?:more|higher|better|above|over|up|greater)"
_LESS = "(?:less|lower|fewer|below|under|worse)"
HIGH = "(?:highest|higher|best|better|top|largest|larger|biggest|bigger|high)"
_END = rf"(?:{HIGH}|lowest|lower|worst|worse|bottom|smallest|smaller|low)"

COUNT = rf"(?:(?P<count>\d+|(?:{'|'.join(AMOUNTS)})(?= )) ?)?(?:(?P<exploding>exploding) |regular |normal |plain )?"
KINDS = (
    rf"(?:dee|ad|d)[ -]?(?P<sides>\d+(?:'?s(?![a-z]))?|%|hundred|(?<=d)f|f\b)(?: {DIE}\b)?",
    r"(?<=\d)d(?P<sides>c)",
    rf"(?P<sides>\d+)[ -]?(?:sided(?: {DIE})?|siders?)\b",
    rf"(?P<sides>fate|fudge|percentiles?|percentage|percent)(?: {DIE}| roll)?\b",
    r"(?P<sides>coin)s?(?: flips?| toss(?:es)?)?\b",
    rf"{DIE} (?:with|of) (?P<sides>\d+) sides(?: each)?\b",
)
BARE_DICE = rf"(?:{DIE}\b|d\b(?![ -]?\d))"
A_NUMBER = r"(?:an? )?(?:random )?number (?:from|between) (\d+) ?(?:to|and|through|-) ?(\d+)"

PLUS = r"(?:(?:with|at) (?:an? )?)?(?:plus|add on|add|adding|\+)|with an? (?:bonus|modifier) of"
MINUS = (
    r"(?:(?:with|at) (?:an? )?)?(?:minus|negative|-)|take away|subtract|subtracting|take off|less(?! than)"
    r"|with a penalty of"
)
AFTER_A_BONUS = "bonus|modifier|penalty|to (?:it|that|total|roll|result)"
ADVANTAGE = r"(?:(?:with|at|on|using) )?(?:an? )?(?P<worse>dis ?-?)?(?:advantage|adv)|(?P<dis>dis)"

_NO_COUNT = r"(?!d[cf]| ?(?:times|d ?\d|d ?f\b|dice|fate))"
_RANKED = rf"(?:(?P<before>\d+) )?(?P<end>{_END})(?: (?P<after>\d+){_NO_COUNT})?(?: (?:{DIE}|rolls?|results?|001s))?"
_TAKE = "(?:(?:keep|take|pick|use|count|choose)s?|keeping|taking|picking|using|counting)"
KEEP = rf"(?:only )?(?:{_TAKE} )?(?:only )?{_RANKED}(?: only| counts)?(?! than)"
KEEP_SOME = r"keep(?:ing)? (?P<before>\d+)(?! ?(?:'?s\b|or\b|and\b))(?P<end>)(?P<after>)"
_DROP = "(?:drop(?:ping)?|discard(?:ing)?|(?:ignor|remov|los)(?:e|ing)|without|minus|take away|throw (?:out|away))"
DROP = rf"{_DROP} {_RANKED}"
AND_DROP = rf"and {_RANKED}"
BEST_OF = rf"{_RANKED} (?:out )?of"

_FACE = rf"(?:(?:an?|any|all|every|each) )?(?:natural )?(?:\d+(?:'?s\b)?|-\d+s)(?!\d){_NO_COUNT}"
_WAY = f"(?:{_MORE}|{_LESS})"
BOUNDED = (
    rf"(?:at least|at most|exactly|(?:equal to or )?{_WAY}(?: than)?|[<>]=?|==?) ?(?:an? )?(?:-|minus |plus )?\d+"
    rf"|(?:-|minus )?{_FACE} (?:or|and) {_WAY}\b(?! ?\d)"
)
_RUN = rf"(?:anything |everything |any |dice |those )?(?:{BOUNDED})|\d+ ?(?:\+|plus)(?! ?(?:an? )?d? ?\d)"
_SUBJECT = rf"(?P<faces>{_RUN}|{_FACE}(?:(?:,? (?:and|or)|,)? {_FACE})*)"
# In "reroll ones, sixes explode" the sixes belong to the next verb.
_VERB = "(?:cancel|subtract(?! ?\\d)|explode|again|are|succeed)"
_ANOTHER = rf"(?:,? (?:and|or)|,(?! {_FACE}(?: and {_FACE})+ {_VERB}))? {_FACE}(?![a-z']| {_VERB})"
FACES = rf"(?P<faces>{_RUN}|{_FACE}(?:{_ANOTHER})*)"
REROLL = (
    rf"(?P<always>always |keep )?re ?-?roll(?:s|ing)? (?:on )?{FACES}(?: (?:only )?(?:once|1 time)(?: only)?"
    r"| (?P<until>always|forever|repeatedly|every time|until (?:they're gone|there are none|none are left)))?"
)
_EXPLODE = "(?:explod(?:e|es|ing)|acing|aces|open[ -]ended|(?P<compound>compounding))"
EXPLODE = (
    rf"(?:with )?{_SUBJECT} (?:{_EXPLODE}|(?:roll )?again(?: and add)?)",
    rf"(?:with |they |it )?{_EXPLODE}(?: {DIE})?(?: (?:on )?{FACES})?",
)
_HITS = "(?:success(?:es)?|hits?)"
SUCCESSES = (
    rf"(?:with )?(?:count(?:ing)? |for )?(?:{_HITS}|succeed(?:s|ing)?|hitting)"
    rf",? (?:on|at|are|is|of|against|from|difficulty|target) (?P<upwards>){FACES}",
    rf"(?:count(?:ing)?|how many)(?: {_HITS})?(?: are| show)? {FACES}(?: as {_HITS})?",
    rf"(?:with |where )?{_SUBJECT} (?:(?:are|is|as|counts? as|for) (?:an? )?{_HITS}|succeeds?|hit)",
    rf"(?:difficulty|target|against) (?P<upwards>){FACES},? (?:and )?count(?:ing)? {_HITS}",
)
FAILURES = (
    rf"(?:with )?{_SUBJECT} (?:cancel|subtract|take away)(?: {_HITS})?(?! ?\d)",
    rf"(?:failures? on|(?:subtract(?:ing)?|minus)(?! \d+\b)) {FACES}",
)
DROP_FACES = rf"{_DROP}(?! \d+\b) {FACES}"
BOUND = (
    r"(?:with )?(?:an? )?(?P<bound>min|max)(?:imum)? (?:of )?(?P<at>\d+)"
    r"(?P<each> (?:each|(?:on|for) each(?: die)?|(?:per|a) die))?"
)

ROUNDING = r"round(?:ed|ing)? (?:it )?(?P<rounding>up|down)"
_IT = "(?: (?:it|that|total|result|damage))?"
DIVIDE = rf"(?:for |take )?(?:halved?|half){_IT}|(?:cut |divided )?in half|divided?{_IT} by (?P<by>\d+)"
MULTIPLY = rf"(?P<word>doubled?|tripled?){_IT}|(?:times|multipl(?:y|ied){_IT} by) (?P<by>\d+)"
MORE_DICE = (
    rf"(?:(?P<fewer>minus|take away|lose)|add|plus|with|roll) (?P<by>\d+|an?|another) ?"
    rf"(?:(?P<extra>more|extra|bonus|additional|(?P<less>less|fewer)) )?{BARE_DICE}"
)
TWICE_THE_DICE = rf"(?:with )?(?:double|twice|doubling) {DIE}|{DIE} doubled"
TIMES = r"(?:(?:do|roll|repeat) (?:it |that |this )?)?(?:(?P<word>twice|thrice)|(?P<by>\d+) times)(?: over| in a row)?"
TIMES_FIRST = r"(?P<by>\d+) ?(?:#|x(?= ?[\d(dmcf])|(?:sets|lots|rolls) of\b)"

_MARK = "(?:ac|a c|dc|d c|tn|armou?r class|difficulty(?: class)?|target(?: number)?|opposition)"
_AGAINST = r"(?:against|versus|vs\.?|(?:i )?need(?:s|ing)?|aiming for|looking for)"
TARGET_CUE = (
    r"against|v(?:ersu)?s|need|ing for|[ad] ?c|tn|class|diffic|target|oppos|beat|[<>=]|least|most|exactly"
    rf"|{_WAY}"
)
TARGET = (
    rf"(?:(?:{_AGAINST} |(?:with|at|for|to hit|to beat) )?(?:an? )?{_MARK}(?: of| is)? ?|{_AGAINST} (?:an? )?)"
    rf"(?:(?P<faces>{BOUNDED})|(?:plus |\+)?(?P<number>(?:minus |-)?\d+)"
    rf"|(?P<ladder>{'|'.join(LADDER)})(?: difficulty| opposition)?){_NO_COUNT}",
    rf"(?:(?:trying )?to (?:get|roll) |for |roll )?(?P<faces>{BOUNDED}){_NO_COUNT}",
    r"(?:trying )?to beat (?:an? )?(?P<beat>\d+)",
)


def plain(text: str) -> str:
    """In lower case, and with "sixes" as "0006s": short patterns compile quickly, and no letter changes its place."""
    lower = "".join(letter.lower()[0] for letter in text)
    return _PLURAL.sub(lambda name: f"{(PLURALS | FATE_FACES)[name[0]]:0{len(name[0]) - 1}}s", lower)


def faces_in(text: str, *, upwards: bool = False) -> Faces:
    """With `upwards`, one bare number is the least that will do."""
    first, *_ = numbers = [int(number) for number in re.findall(r"-?\d+", text.replace("minus ", "-"))]
    includes = int(bool(re.search(r"\b(?:or|and|at)\b|=", text)))
    if re.search(rf"\b(?:{_LESS}|at most)\b|<", text):
        return (Span(high=first - 1 + includes),)
    if re.search(rf"\b(?:{_MORE}|at least)\b|>", text):
        return (Span(low=first + 1 - includes),)
    if text.endswith(("+", "plus")) or (upwards and len(numbers) == 1 and "exactly" not in text):
        return (Span(low=first),)
    return tuple(Span(number, number) for number in dict.fromkeys(numbers))
