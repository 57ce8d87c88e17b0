"""Verb families. The family `bites` makes the rules <bites> ("bite", "bites", "biting") and <bites_done> ("bitten")."""

from collections.abc import Callable, Sequence

from assistant.language.grammar import PAST

_IRREGULAR = {"go": ("goes", "going"), "do": ("does", "doing"), "have": ("has", "having")}
_PARTICIPLES = {
    "bite": "bitten|bit", "eat": "eaten", "hit": "hit", "cut": "cut", "strike": "struck", "shoot": "shot",
    "take": "taken", "go": "gone", "do": "done", "have": "had", "make": "made", "get": "got", "set": "set",
    "hurt": "hurt", "fight": "fought", "swing": "swung", "throw": "thrown", "tear": "torn", "sink": "sunk",
    "come": "come", "run": "run", "lay": "laid", "smite": "smitten", "give": "given", "beat": "beaten",
}  # fmt: skip
_PRESENTS = {
    "bit": "bite", "ate": "eat", "struck": "strike", "shot": "shoot", "took": "take", "went": "go", "made": "make",
    "fought": "fight", "swung": "swing", "threw": "throw", "tore": "tear", "sank": "sink", "came": "come", "ran": "run",
    "gave": "give", "swam": "swim", "fled": "flee", "lost": "lose", "fell": "fall", "found": "find", "got": "get",
    "left": "leave", "rose": "rise", "snuck": "sneak", "hid": "hide",
    "taken": "take", "bitten": "bite", "gotten": "get", "saw": "see", "seen": "see", "heard": "hear",
    "drew": "draw", "held": "hold", "stood": "stand", "sat": "sit", "flew": "fly", "caught": "catch", "broke": "break",
}  # fmt: skip
_DOUBLES = frozenset({
    "begin", "chop", "club", "cut", "dig", "drop", "equip", "flip", "forget", "get", "grab", "hit", "jab",
    "let", "lob", "nip", "pop", "put", "ram", "rip", "run", "set", "shed", "slam", "slap", "slip", "snap",
    "stab", "step", "stop", "strap", "strip", "stun", "swap", "swim", "trip", "win", "zap", "wrap", "quit",
    "drag", "tug", "nab", "skip", "outswim", "outrun", "spot", "sit", "don", "scrap", "swat", "hop", "jog",
    "backstab", "bop", "flap", "pin", "plug", "prod", "slug", "slit", "split", "shut", "nod", "dip", "pat",
})  # fmt: skip


def family_template(phrases: list[str]) -> str:
    """Each phrase begins with a verb, or several with | between: "take|tear a chunk out of"."""
    return _template(phrases, forms)


def _template(phrases: list[str], inflect: Callable[[str], Sequence[str]], tense: str = "") -> str:
    alternatives = []
    for phrase in phrases:
        verbs, _, rest = phrase.partition(" ")
        if verbs.startswith("<"):  # a whole class, which has its forms already
            alternatives.append(f"{verbs[:-1]}{tense}> {rest}".strip())
            continue
        alternatives.append(f"({'|'.join(form for verb in verbs.split('|') for form in inflect(verb))}) {rest}".strip())
    return f"({'|'.join(alternatives)})"


def participle_template(phrases: list[str]) -> str:
    return _template(phrases, lambda verb: [_PARTICIPLES.get(verb) or _stem(verb) + "ed"], PAST)


def forms(verb: str) -> tuple[str, str, str]:
    if verb in _IRREGULAR:
        return (verb, *_IRREGULAR[verb])
    if verb.endswith(("s", "sh", "ch", "x", "z")):
        return verb, verb + "es", verb + "ing"
    if _ends_in_soft_y(verb):
        return verb, verb[:-1] + "ies", verb + "ing"
    if verb.endswith(("ie", "ee")):
        return verb, verb + "s", verb.replace("ie", "y") + "ing"
    return verb, verb + "s", _stem(verb) + "ing"


def _stem(verb: str) -> str:
    if verb in _DOUBLES:
        return verb + verb[-1]
    return verb[:-1] + "i" if _ends_in_soft_y(verb) else verb.removesuffix("e")


def _ends_in_soft_y(verb: str) -> bool:
    return verb.endswith("y") and verb[-2] not in "aeiou"


def all_forms(verb: str) -> tuple[str, ...]:
    return (*forms(verb), *(_PARTICIPLES.get(verb) or _stem(verb) + "ed").split("|"))


def spellings(verb: str) -> tuple[set[str], set[str]]:
    """A verb's present and past forms. The last letter is both doubled and not, since no rule tells which."""
    pasts = {past for past, present in _PRESENTS.items() if present == verb}
    return {*forms(verb), verb + verb[-1] + "ing"}, {*all_forms(verb)[3:], verb + verb[-1] + "ed", *pasts}


def present_forms(participle: str) -> list[str]:
    """Whatever "putting" or "taking" may be as "he ..."; the spellings that are no words match nothing."""
    stem = participle.removesuffix("ing")
    return [forms(verb)[1] for verb in (stem, stem + "e", stem[:-1]) if verb and forms(verb)[2] == participle]


def present_of(past: str) -> str:
    """For the irregular verbs; empty for any other word."""
    return _PRESENTS.get(past, "")
