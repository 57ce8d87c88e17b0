"""Numbers and lists as they are said aloud."""

from collections.abc import Iterable

UNITS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_IRREGULAR = (
    ("man", "men"), ("lf", "lves"), ("ief", "ieves"), ("life", "lives"), ("folk", "folk"), ("mouse", "mice"),
    ("oose", "eese"),
)  # fmt: skip


def spoken(number: int) -> str:
    if number < 0:
        return f"minus {spoken(-number)}"
    if number < 20:
        return UNITS[number]
    if number < 100:
        tens, unit = divmod(number, 10)
        return TENS[tens] + (f"-{UNITS[unit]}" if unit else "")
    if number < 1000:
        hundreds, rest = divmod(number, 100)
        return f"{UNITS[hundreds]} hundred" + (f" and {spoken(rest)}" if rest else "")
    return str(number)


def signed(number: int) -> str:
    return spoken(number) if number < 0 else f"plus {spoken(number)}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{spoken(number)} {one if number == 1 else many or one + 's'}"


def dice_count(count: int, sides: int = 6) -> str:
    return counted(count, "die", "dice") if sides == 6 else f"{spoken(count)} d {spoken(sides)}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *leading, last = list(items) or [""]
    return f"{', '.join(leading)} {joiner} {last}" if leading else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    """Joins the parts that have text, each with its capital and full stop."""
    return " ".join(capital(part) + ("" if part[-1] in ".?!" else ".") for part in parts if part)


def plural_of(name: str) -> str:
    for ending, plural in _IRREGULAR:
        if name.endswith(ending) and name != "human":
            return name.removesuffix(ending) + plural
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "x", "sh", "ch")) else "s")


def singular_of(name: str) -> str:
    for ending, plural in (*_IRREGULAR, ("bie", "bies"), ("xie", "xies"), ("y", "ies"), ("axe", "axes")):
        if name.endswith(plural):
            return name.removesuffix(plural) + ending
    if name.endswith(("sses", "xes", "shes", "ches")):
        return name[:-2]
    return name if name.endswith(("ss", "us")) else name.removesuffix("s")
