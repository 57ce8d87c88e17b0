"""Says a free line again in plain sentences: "Dinsdale is terrified and bolts" is "remove Dinsdale".

The network finds the clauses, their acts and their roles. Story goes, a clause that the templates read stays as it was,
and any other takes the game's `plain` wording of its act. `losses.py` counts what could have mattered on the way.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from assistant.language import clauses, color, losses
from assistant.language.line import Line
from assistant.language.losses import Losses
from assistant.language.tagging import FIGHTS, NUMBERED, TOLD, Tagged, tagged
from assistant.language.vocabulary import Vocabulary
from assistant.rules.wording import spoken

_QUALIFIERS = ("how", "using", "rolled", "strike_back", "dodge", *NUMBERED)
_OPENING = ("regret", "yes", "no")
_SAID_TWICE = ("leave", "heal", "undo", "rolled", "rest", "end_fight")
_MAY_DENY = ("ask", "lose", "leave", "no", "let_stand", "done", "undo", "waive")
_ANEW = frozenset({"again", "then", "another", "too", "also", "well"})
_CASES = (("he", "him", "his"), ("she", "her"), ("it", "it", "its"), ("they", "them", "their"), ("I", "me", "my", "i"))
_AS_SUBJECT, _AS_OBJECT = ({form: forms[case] for forms in _CASES for form in forms} for case in (0, 1))
_OPTIONAL = re.compile(r"\[([^]]*)]")
_ROLE = re.compile(r"\{(\w+)}")
_Roles = dict[str, str]


class Sentence(NamedTuple):
    """`text` is empty if the clause could be put in no words that the templates read."""

    clause: Tagged
    roles: _Roles
    text: str
    is_reworded: bool


@dataclass
class Restatement:
    """`scene` has those whom the opening story names."""

    clauses: tuple[Tagged, ...]
    sentences: list[Sentence] = field(default_factory=list)
    scene: tuple[str, ...] = ()
    lost: Losses = field(default_factory=Losses)

    @property
    def acts(self) -> set[str]:
        return {clause.act for clause in self.clauses}

    @property
    def reworded(self) -> set[str]:
        return {sentence.clause.act for sentence in self.sentences if sentence.is_reworded}

    @property
    def sureness(self) -> float:
        return min(each.sureness for each in self.clauses if each.act not in TOLD or not self.sentences)

    @property
    def text(self) -> str:
        text, before = "", ""
        for sentence in self.sentences:
            goes_on = sentence.clause.act in _QUALIFIERS or before in _OPENING
            text += (", " if goes_on else ". ") * bool(text) + sentence.text
            before = sentence.clause.act
        return text


def restated(line: Line, players: frozenset[str], *, plainly: bool = False) -> Restatement:
    """`plainly` rewords even the clauses that the templates read."""
    whole, subject, other, is_retold = Restatement(tagged(line, players)), "", "", False
    for clause in whole.clauses:
        roles = {role: text for role in ("who", "other", "amount", "thing") if (text := _said(line, clause, role))}
        if line.word(clause.start) == "who" and other and not clause.act.startswith("ask"):
            roles["who"] = other
        if is_inherited := bool(subject) and "who" not in roles and _lacks_a_subject(line, clause):
            roles["who"] = subject
            if clause.act in FIGHTS and other and (other in players) != (subject in players):
                roles.setdefault("other", other)  # "points at the orcs and fires"
        if clause.act in TOLD:
            named = line.spoken_of(clause.start, clause.end)
            follows_a_move = any(each.clause.act not in _OPENING for each in whole.sentences)
            whole.scene += () if follows_a_move else tuple(named)
            is_retold = bool(named) and follows_a_move
            lost = losses.of_story(line, clause, whole.acts, follows_a_move=follows_a_move)
        else:
            lost = _add(whole, line, clause, roles, players, is_inherited=is_inherited, plainly=plainly)
            # Only the opening story is kept for the pronouns that follow.
            leans = is_retold and any(each.casefold() in _AS_SUBJECT for each in roles.values())
            lost = lost.plus(Losses((), leans or (is_inherited and not _opens_with_a_verb(line, clause))))
        whole.lost, subject, other = whole.lost.plus(lost), roles.get("who", subject), roles.get("other", "")
    return whole


def _add(
    whole: Restatement,
    line: Line,
    clause: Tagged,
    roles: _Roles,
    players: frozenset[str],
    *,
    is_inherited: bool,
    plainly: bool,
) -> Losses:
    is_asked_twice = any((each.clause.act, each.roles) == (clause.act, roles) for each in whole.sentences)
    if is_asked_twice and clause.act.startswith("ask"):
        return Losses()
    if _is_said_twice(line, whole, clause, roles):
        earlier = whole.sentences.pop()
        roles, plainly = roles | earlier.roles, True
    merged = [whole.sentences.pop()] if is_inherited and _is_the_same_blow(line, whole, clause, roles) else []
    if merged:
        roles, plainly = merged[0].roles | roles | {"other": merged[0].roles["other"]}, True
    whole.sentences.append(sentence := _sentence(line, clause, roles, is_inherited=is_inherited, plainly=plainly))
    lost = Losses()
    for each in (*merged, sentence) if sentence.is_reworded else ():
        lost = lost.plus(losses.of_rewording(line, each.clause, sentence.text, players))
    return lost


def _people(clause: Tagged, role: str) -> list[tuple[int, int]]:
    """Only newcomers, gains and picks are named in several places."""
    is_a_list = (clause.act, role) in (("arrive", "who"), ("gain", "thing"), ("pick", "thing"), ("story", "who"))
    return clause.stretches(role)[: None if is_a_list else 1]


def _said(line: Line, clause: Tagged, role: str) -> str:
    stretches = _people(clause, role)
    if role == "amount" and stretches:
        words = line.words[slice(*stretches[0])]
        return spoken(
            next((int(word) for word in words if word.isdigit()), 1 if {"couple", "both"}.isdisjoint(words) else 2)
        )
    if (role, clause.act) == ("thing", "try") and stretches:  # "sneaks past" follows "tries to"
        start, end = stretches[0]
        start -= line.has(start, "determiners", "objects") and line.has(start - 1, "verbs")
        return re.sub(r"^(\w+?)(?:(?<=[cs]h)es|(?<!s)s)\b", r"\1", line.text_of(start, end))
    return " and ".join(re.sub(r"(['\u2019]s| and)$", "", line.text_of(*stretch)) for stretch in stretches)


def _opens_with_a_verb(line: Line, clause: Tagged) -> bool:
    words = range(line.first_word(clause.start), clause.end)
    first = next((at for at in words if not (line.has(at, "minor") or color.is_an_adverb(line, at))), clause.start)
    return not line.has(first, "determiners", "subjects", "objects", "prepositions")


def _lacks_a_subject(line: Line, clause: Tagged) -> bool:
    wordings, first = line.grammar.plain.get(clause.act, ()), line.first_word(clause.start)
    is_needed = (
        clause.act != "rolled" and bool(wordings) and all("{who" in _OPTIONAL.sub("", wording) for wording in wordings)
    )
    return is_needed or (line.word(first).endswith("s") and line.has(first, "verbs"))


def _is_the_same_blow(line: Line, whole: Restatement, clause: Tagged, roles: _Roles) -> bool:
    """As in "he lunges at Doug and bites him"."""
    if not (whole.sentences and clause.act in FIGHTS and whole.sentences[-1].clause.act in FIGHTS):
        return False
    is_anew = not _ANEW.isdisjoint(line.words[clause.start : clause.end + 1])
    earlier = whole.sentences[-1].roles.get("other")
    return bool(earlier) and not is_anew and roles.get("other", "it").casefold() in (*_AS_OBJECT, earlier)


def _is_said_twice(line: Line, whole: Restatement, clause: Tagged, roles: _Roles) -> bool:
    """As in "the clerk goes home, we're done with him", or "I rolled my own dice, I got nine"."""
    if not (whole.sentences and clause.act == whole.sentences[-1].clause.act and clause.act in _SAID_TWICE):
        return False
    earlier = whole.sentences[-1]
    is_the_same = roles.get("who", "it").casefold() in (*_AS_OBJECT, earlier.roles.get("who", "").casefold())
    is_anew = not _ANEW.isdisjoint(line.words[clause.start : clause.end + 1]) or earlier.clause.stretches("keep")
    return is_the_same and not is_anew and "amount" not in earlier.roles


def _sentence(line: Line, clause: Tagged, roles: _Roles, *, is_inherited: bool, plainly: bool) -> Sentence:
    first = clause.start + (line.word(clause.start) in ("and", "but", "so", "while") and clause.end - clause.start > 1)
    as_said = line.text_of(first, clause.end)
    if is_inherited:
        as_said = f"{_in_its_case(roles)['who']} {line.text_of(line.first_word(first), clause.end)}"
    plain = next((text for text in _wordings(line, clause, roles) if _intents_of(text, line.vocabulary)), "")
    if clause.act not in line.grammar.plain or (
        not plainly and _intents_of(plain, line.vocabulary) & _intents_of(as_said, line.vocabulary)
    ):
        return Sentence(clause, roles, as_said, is_reworded=False)
    is_denied = any(line.has(at, "negations") for at in range(clause.start, clause.end))
    if not plain or (is_denied and not clause.act.startswith(_MAY_DENY)):
        return Sentence(clause, roles, "", is_reworded=True)
    text = " ".join([plain, *(line.text_of(*stretch) for stretch in clause.stretches("keep"))])
    return Sentence(clause, roles, text, is_reworded=True)


def _wordings(line: Line, clause: Tagged, roles: _Roles) -> Iterator[str]:
    """People are first taken as they were spoken of, and then by whatever name stands in that."""
    bare = {role: name for role in ("who", "other") if (name := _bare_names(line, clause, role))}
    fillings = [_in_its_case(roles), _in_its_case(roles | bare)]
    for wording, given in itertools.product(line.grammar.plain.get(clause.act, ()), fillings):
        parts = [(part, given.keys() >= {*_ROLE.findall(part)}) for part in _OPTIONAL.split(wording)]
        if all(is_filled for _, is_filled in parts[::2]):
            yield " ".join("".join(part for part, is_filled in parts if is_filled).format_map(given).split())


def _in_its_case(roles: _Roles) -> _Roles:
    forms = (("who", "who", _AS_SUBJECT), ("whom", "who", _AS_OBJECT), ("other", "other", _AS_OBJECT))
    return roles | {name: case.get(roles[role].casefold(), roles[role]) for name, role, case in forms if role in roles}


def _bare_names(line: Line, clause: Tagged, role: str) -> str:
    names = []
    for start, end in _people(clause, role):
        if not {"1", "and", "whoever", "whichever"}.isdisjoint(line.words[start:end]):
            return ""  # the name in "the one Mira hit" is somebody else's
        counted = [at for at in range(start, end) if at in line.named or line.number_at(at) is not None]
        stranger = f"the {line.word(end - 1)} one" if line.word(start) == "the" and end > start + 1 else "that one"
        names.append(" ".join(line.text_of(at, at + 1) for at in counted) if line.named & {*counted} else stranger)
    return " and ".join(names)


@lru_cache(maxsize=64)
def _intents_of(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """What the templates make of one sentence, if they account for every word."""
    cut = next(clauses.cuts(Line(text, vocabulary)), None)
    parses = [each.parses for each in cut.clauses] if cut else [()]
    if not all(parses) or any(word.kind == "unused" for each in parses for word in each[0].passed):
        return frozenset()
    return frozenset(parse.intent for parse in parses[0]) - {"ask_first"}
