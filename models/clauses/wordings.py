"""Makes labelled lines of the patterns in `corpus/`, by chaining clauses as people do at a table.

`= ACT WEIGHT` opens the patterns of an act, and `= <name>` those of a phrase. " ; " or a new line parts them.
A pattern has `(this|that)`, `[optional]`, `<phrase>` and `{role words}`. A class of verbs in the lexicon is a phrase.
Names and numbers are written as `language/masking.py` masks them. Single letters stand for people: see `_PEOPLE`.
"""

import itertools
import random
import re
from pathlib import Path
from typing import NamedTuple

import yaml

from assistant.language.verbs import forms

_HERE = Path(__file__).parent
_LEXICON = _HERE.parent.parent / "assistant/dialogue/sentences/lexicon.yaml"
_PEOPLE = {
    "W": "{who <one>}", "w": "{who <other>}", "P": "{who <whose>}", "E": "{who <enemy>}",
    "S": "{other <one>}", "T": "{other <other>}", "Q": "{other <whose>}",
}  # fmt: skip
_ROLLS = ("attack", "shoot", "punch", "cast", "try", "race", "again")
_DEEDS = (*_ROLLS, "shock", "guard", "gain", "lose", "raise", "get_up", "strike_back")
_QUALIFIERS = (
    "how",
    "bonus",
    "penalty",
    "extra",
    "no_bonus",
    "difficulty",
    "using",
    "rolled",
    "strike_back",
    "dodge",
    "state",
)
_NO_MOVES = ("story", "talk", "unreal", "state", "how", "other", "yes", "no", "regret", "done", "let_stand")
_INTENDING = (
    "tries to|is going to|will|wants to|decides to|is going to try and|would like to|goes to|moves in to|has to"
)
_UNREAL_BEFORE = (
    "if|if|what if|suppose|i wish|remember when|maybe|imagine|unless|when|i hope|i bet|last week|say|in the film|"
    "do not let"
)
_UNREAL_WITHIN = (
    "would|might|does not|will not|could|can not|did not|threatens to|pretends to|refuses to|is about to|used to|"
    "would never|is tempted to|decides not to|forgets to|promises to|is too scared to|plans to|was going to"
)
_JOINTS = ("and", "and", ", and", ",", ",", ".", ".", ", then", "and then", ", so", "so", "while", ", but")
_JOINTS_OF_A_QUALIFIER = (",", ",", ",", "", "and", ", but", ", so", ".", "but", ", and")
MARKS = (",", ".", "?")


class Word(NamedTuple):
    text: str
    role: str = ""
    act: str = ""
    begins: bool = False


def _tree(pattern):
    """Nested (role, alternatives), where each alternative is a list of words and trees."""
    pattern = re.sub(r"(?<![\w@])[WwPESTQ](?!\w)", lambda letter: _PEOPLE[letter[0]], pattern)
    stack = [("", [[]])]
    for piece in re.findall(r"\{\w+|[()\[\]|}]|[^\s()\[\]|{}]+", pattern):
        if piece[0] in "([{":
            stack.append((piece[1:], [[]]))
        elif piece == "|":
            stack[-1][1].append([])
        elif piece in ")]}":
            role, options = stack.pop()
            stack[-1][1][-1].append((role, options + [[]] * len(options) * (piece == "]")))
        else:
            stack[-1][1][-1].append(piece)
    (tree,) = stack
    return tree


def _plain_verb(verb):
    if verb in ("is", "has", "does", "goes"):
        return {"is": "be", "has": "have", "does": "do", "goes": "go"}[verb]
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[: -2 if verb.endswith(("sses", "shes", "ches", "xes", "zzes")) else -1]


class Wordings:
    def __init__(self, seed):
        self.chance, self.patterns, self.weights = random.Random(seed), {}, {}
        for name, verbs in yaml.safe_load(_LEXICON.read_text("utf-8"))["verb_classes"].items():
            self.patterns[f"<{name}>"] = [_tree(forms(verb)[1]) for verb in " ".join(verbs).split()]
        for file in sorted((_HERE / "corpus").glob("*.txt")):
            for row in file.read_text("utf-8").splitlines():
                if row.startswith("= "):
                    name, *weight = row[2:].split()
                    self.weights |= {name: float(weight[0])} if weight else {}
                elif row and not row.startswith("#"):
                    self.patterns.setdefault(name, []).extend(map(_tree, row.split(" ; ")))

    def line(self):
        chance, words, last = self.chance, [], ""
        if chance.random() < 0.1:
            words += self._labelled(self._say(chance.choice(("regret", "regret", "regret", "yes", "no"))), "", [])
        elif chance.random() < 0.06:
            words += self._labelled(self._say(chance.choice(("<when>", "<when>", "<manner>")), "story"), "", [])
        if words and words[-1].text != "," and chance.random() < 0.6:
            words.append(Word(","))
        subject = None
        for place in range(chance.choices((1, 2, 3, 4), (42, 38, 15, 5))[0]):
            is_a_qualifier = last in _ROLLS + _QUALIFIERS and chance.random() < 0.45
            act = self._act(_QUALIFIERS if is_a_qualifier else self.weights, place)
            clause, joint = self._clause(act), []
            size = _subject_size(clause) or int(
                clause[0].text in ("we", "you", "they") and act != "talk" and len(clause) > 2
            )
            if place:
                joint = chance.choice(_JOINTS_OF_A_QUALIFIER if is_a_qualifier else _JOINTS).split()
                if size and subject and chance.random() < 0.5:
                    clause, joint = clause[size:], chance.choice((["and"], ["and"], [",", "and"], [","], [",", "then"]))
                elif size and words[-1].role == "other" and chance.random() < 0.3:
                    clause, joint = [clause[0]._replace(text="who"), *clause[size:]], [","]
                elif act in ("story", "state") and chance.random() < 0.2:
                    joint = [chance.choice(("because", "because", "since", "as"))]
                elif act == "how" and len(clause) < 5 and not size:
                    joint = chance.choice(([], [], [","]))
            elif chance.random() < 0.22:
                joint = [word.text for word in self._say("<tell>" if act.startswith("ask") else "<lead>")]
            words += self._labelled(clause, clause[0].act, joint)
            subject, last = size, act
        if last.startswith("ask") and chance.random() < 0.9:
            words.append(Word("?"))
        return words

    def words_of(self, act):
        """Every word that a clause of this act can have."""
        words, waiting, seen = (
            {*_INTENDING.replace("|", " ").split()},
            [*self.patterns[act], "<lead>", "<color>"],
            set(),
        )
        while waiting:
            part = waiting.pop()
            if isinstance(part, tuple):
                waiting += itertools.chain(*part[1])
            elif part.startswith("<") and part not in seen:
                seen.add(part)
                waiting += self.patterns[part]
            else:
                words.add(part)
        return words

    def _act(self, acts, place):
        weights = [self.weights[act] * (0.25 if place and act.startswith(("ask", "talk")) else 1) for act in acts]
        return self.chance.choices(list(acts), weights)[0]

    def _labelled(self, clause, act, joint):
        """The words that join a clause to its line are part of it, but for the punctuation that comes first."""
        marks = [Word(text) for text in joint[:1] if text in MARKS]
        first, *rest = [Word(text, "", act) for text in joint[len(marks) :]] + clause
        return [*marks, first._replace(begins=True), *rest]

    def _clause(self, act):
        chance = self.chance
        if act == "unreal" and chance.random() < 0.65:
            return self._made_unreal()
        words = self._say(act)
        while act == "story" and any(word.text == "@new" and word.role == "who" for word in words):
            words = self._say(act)  # whatever a newcomer does, they have arrived
        if size := _subject_size(words):
            words[size : size + 1] = [Word(text, "", act) for text in self._verb(words, size, act).split()]
        for at in range(1, len(words) - 1):
            if (words[at].text, words[at + 1].text) == ("has", "got") and chance.random() < 0.5:
                words[at] = words[at]._replace(text="is")  # as "he's got" is spelled out
        if act in (*_ROLLS[:4], "shock", "leave", "arrive", "wound", "get_up", "story") and chance.random() < 0.14:
            words += self._say("<color>" if act in _ROLLS else "<manner>", act)
        if act in _ROLLS[:4] and size and chance.random() < 0.03:
            at = chance.randrange(size, len(words))
            words.insert(at, Word(chance.choice(("@unknown", "@num", "twice", "secretly", "except")), "keep", act))
        return words

    def _verb(self, words, size, act):
        chance, verb = self.chance, words[size].text
        plain, last = _plain_verb(verb), words[size - 1].text
        is_plural = last in ("i", "we", "you", "they") or ((size > 2 or last == "@foe") and chance.random() < 0.3)
        if is_plural:
            return chance.choice(("", "", "", "", "", "both ", "all ")) * (last != "i") + (
                "are" if plain == "be" else plain
            )
        if act in _DEEDS and plain not in ("be", "try", "want", "have") and chance.random() < 0.25:
            return chance.choice(
                [*(f"{each} {plain}" for each in _INTENDING.split("|")), *[f"is {forms(plain)[2]}"] * 2]
            )
        if chance.random() < 0.08:
            return (
                f"{chance.choice(('just', 'then', 'also', 'now', 'suddenly', 'quickly', 'finally', 'promptly'))} {verb}"
            )
        return verb

    def _made_unreal(self):
        chance = self.chance
        words = self._say(
            self._act([act for act in self.weights if act in (*_DEEDS, "wound", "heal", "leave", "die")], 0)
        )
        texts, size = [word.text for word in words], _subject_size(words)
        if size and chance.random() < 0.55:
            texts[size : size + 1] = [*chance.choice(_UNREAL_WITHIN.split("|")).split(), _plain_verb(texts[size])]
        else:
            texts[:0] = chance.choice(_UNREAL_BEFORE.split("|")).split()
        return [Word(text, "", "unreal") for text in texts]

    def _say(self, name, act=""):
        words = []
        self._grow(self.chance.choice(self.patterns[name]), "", act or name, words)
        return words

    def _grow(self, tree, role, act, words):
        own, options = tree
        for part in self.chance.choice(options):
            if isinstance(part, tuple):
                self._grow(part, role or own, act, words)
            elif part.startswith("<"):
                self._grow(self.chance.choice(self.patterns[part]), role or own, act, words)
            else:
                words.append(Word(part, role or own, act))


def _subject_size(words):
    """How many words the clause's subject has, if it opens the clause and a verb in the present follows."""
    size = next((at for at, word in enumerate(words) if word.role != "who"), 0)
    verb = words[size]
    return (
        size
        if verb.text.endswith("s")
        and not verb.role
        and words[size - 1].text not in ("'s", "his", "her", "its", "their", "my")
        and verb.text != "was"
        else 0
    )
