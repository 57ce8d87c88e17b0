"""Verb families: a template names a family once and gets "bite", "bites" and "biting"."""

_IRREGULAR = {"go": ("goes", "going"), "do": ("does", "doing"), "have": ("has", "having")}
_DOUBLES = frozenset({
    "begin", "chop", "club", "cut", "dig", "drop", "equip", "flip", "forget", "get", "grab", "hit", "jab",
    "let", "lob", "nip", "pop", "put", "ram", "rip", "run", "set", "shed", "slam", "slap", "slip", "snap",
    "stab", "step", "stop", "strap", "strip", "stun", "swap", "swim", "trip", "win", "zap", "wrap", "quit",
    "drag", "tug", "nab", "skip", "outswim", "outrun", "submit", "spot", "sit",
})  # fmt: skip


def forms(verb: str) -> tuple[str, str, str]:
    if verb in _IRREGULAR:
        return (verb, *_IRREGULAR[verb])
    if verb.endswith(("s", "sh", "ch", "x", "z")):
        third = verb + "es"
    elif verb.endswith("y") and verb[-2] not in "aeiou":
        third = verb[:-1] + "ies"
    else:
        third = verb + "s"
    if verb in _DOUBLES:
        return verb, third, verb + verb[-1] + "ing"
    if verb.endswith("ie"):
        return verb, third, verb[:-2] + "ying"
    return verb, third, (verb[:-1] if verb.endswith("e") and not verb.endswith("ee") else verb) + "ing"


def family_template(phrases: list[str]) -> str:
    """One template for phrases that each begin with a verb, such as "take a chunk out of"."""
    alternatives = []
    for phrase in phrases:
        verb, _, rest = phrase.partition(" ")
        alternatives.append(f"({'|'.join(forms(verb))}) {rest}".strip())
    return f"({'|'.join(alternatives)})"
