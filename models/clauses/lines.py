"""Whole lines, labelled one by one in `corpus/lines/`, and new ones made by trading their clauses and people.

" | " parts the clauses of a line. Each opens with its act, and has `{role words}`.
"""

import random
import re
from collections import defaultdict
from itertools import chain, groupby
from pathlib import Path

from models.clauses.wordings import MARKS, Word

_FOLDER = Path(__file__).parent / "corpus" / "lines"
_JOINERS = ("and", "so", "but", "then", "while", "because", "who")
_ANOTHER_CLAUSE, _ANOTHER_PART, _ANOTHER_LINE = 0.25, 0.2, 0.1


def _read(file):
    return [[_clause(text) for text in row.split(" | ")] for row in file.read_text("utf-8").splitlines()]


def _clause(text):
    act, _, rest = text.partition(" ")
    parts = re.findall(r"\{(\w+) ([^}]*)}|([^{]+)", rest)
    return [Word(word, role, act) for role, marked, plain in parts for word in (marked or plain).split()]


def _shape(clause):
    """Clauses of one shape can stand for each other."""
    first = clause[0]
    return first.act, first.text in _JOINERS, any(word.role == "who" for word in clause), clause[-1].text in MARKS


def _parts(clause):
    return [(role, list(words)) for role, words in groupby(clause, lambda word: word.role)]


def _joined(clauses):
    return [word._replace(begins=not at) for clause in clauses for at, word in enumerate(clause)]


class Lines:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self._lines = [line for file in sorted(_FOLDER.glob("*.txt")) for line in _read(file)]
        self.written = [_joined(line) for line in self._lines]
        self._alike = defaultdict(list)
        for clause in chain(*self._lines):
            self._alike[_shape(clause)].append(clause)
            for role, words in _parts(clause):
                self._alike[clause[0].act, role].append(words)

    def line(self):
        chance = self.chance
        clauses = chance.choice(self._lines)
        if chance.random() < _ANOTHER_LINE and len(clauses) < 3 and clauses[-1][-1].text != "?":
            clauses = [*clauses[:-1], [*clauses[-1], Word(".", "", clauses[-1][0].act)], *chance.choice(self._lines)]
        return _joined(map(self._varied, clauses))

    def words_of(self, act):
        return {word.text for line in self.written for word in line if word.act == act}

    def _varied(self, clause):
        chance, words = self.chance, []
        if chance.random() < _ANOTHER_CLAUSE:
            clause = chance.choice(self._alike.get(_shape(clause), [clause]))
        for role, part in _parts(clause):
            is_traded = role and chance.random() < _ANOTHER_PART
            words += chance.choice(self._alike[clause[0].act, role]) if is_traded else part
        return words
