"""Says a free line again in plain sentences: "Dinsdale is terrified and bolts" is "remove Dinsdale".

The network finds the clauses, their acts and their roles. Story goes, a clause that the templates read stays as it was,
and any other takes the game's `plain` wording of its act. Whatever could have mattered on the way is kept count of.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from assistant.language import clauses, color
from assistant.language.line import Line
from assistant.language.tagging import Tagged, is_known, tagged, was_taught
from assistant.language.verbs import present_of
from assistant.language.vocabulary import Vocabulary
from assistant.rules.wording import spoken

Stretch = tuple[int, int]
_TOLD = ("story", "talk", "state")
_FIGHTS = ("attack", "shoot", "punch", "shock", "cast")
_ROLLS = (*_FIGHTS, "try", "race", "again")
_NUMBERED = ("bonus", "extra", "penalty")
_QUALIFIERS = ("how", "rolled", "strike_back", "dodge", *_NUMBERED)
_MAY_DENY = ("lose", "leave", "no", "let_stand", "done", "undo")
_CASES = (("he", "him", "his"), ("she", "her"), ("it", "it", "its"), ("they", "them", "their"), ("I", "me", "my", "i"))
_AS_SUBJECT, _AS_OBJECT = ({form: forms[case] for forms in _CASES for form in forms} for case in (0, 1))
_SURELY_STORY = 0.75
_MERE_GRAMMAR = ("1", "both", "each", "another", "himself", "herself", "itself", "themselves")
_IDLE_BUT_IN_A_ROLL = ("point", "points", "extra", "more", "last", "hers", "mine")
_OPTIONAL = re.compile(r"\[([^]]*)]")
_ROLE = re.compile(r"\{(\w+)}")


@dataclass
class Sentence:
    """`text` is empty if the clause could be put in no words that the templates read."""

    clause: Tagged
    roles: dict[str, str]
    text: str = ""
    is_as_said: bool = False


@dataclass
class Restatement:
    """`left_out` has the words that could have mattered, and `scene` those whom the opening story names.

    It `is_a_guess` if it had to supply somebody, or drops what may have been more than story.
    """

    clauses: tuple[Tagged, ...]
    sentences: list[Sentence] = field(default_factory=list)
    left_out: list[Stretch] = field(default_factory=list)
    scene: tuple[str, ...] = ()
    is_a_guess: bool = False

    @property
    def sureness(self) -> float:
        return min(each.sureness for each in self.clauses if each.act not in _TOLD or not self.sentences)

    @property
    def rewords_a_blow(self) -> bool:
        return any(each.clause.act in (*_ROLLS, "wound", "heal") and not each.is_as_said for each in self.sentences)

    @property
    def text(self) -> str:
        text, before = "", ""
        for sentence in self.sentences:
            goes_on = sentence.clause.act in _QUALIFIERS or before in ("regret", "yes", "no")
            text += (", " if goes_on else ". ") * bool(text) + sentence.text
            before = sentence.clause.act
        return text


def restated(line: Line, players: frozenset[str], *, plainly: bool = False) -> Restatement:
    """`plainly` rewords even the clauses that the templates read."""
    whole, subject, other = Restatement(tagged(line, players)), "", ""
    for clause in whole.clauses:
        is_relative = line.word(clause.start) == "who" and other and not clause.act.startswith("ask")
        roles = {role: text for role in ("who", "other", "amount", "thing") if (text := _said(line, clause, role))}
        roles |= {"who": other} if is_relative else {}
        is_inherited = bool(subject) and "who" not in roles and _lacks_a_subject(line, clause)
        if is_inherited:
            roles["who"] = subject
            whole.is_a_guess |= clause.act not in _TOLD and not _opens_with_a_verb(line, clause)
        if clause.act in _TOLD:
            _pass_over(line, clause, whole)
        elif clause.act == "unreal":
            whole.left_out.append((clause.start, clause.end))
        else:
            if clause.act in _FIGHTS and is_inherited and other and (other in players) != (subject in players):
                roles.setdefault("other", other)  # "points at the orcs and fires"
            if is_inherited and _is_the_same_blow(line, whole, clause, roles):
                roles = whole.sentences.pop().roles | {role: roles[role] for role in roles.keys() - {"other"}}
            if clause.act.startswith("ask") and (clause.act, roles) in [
                (each.clause.act, each.roles) for each in whole.sentences
            ]:
                continue
            whole.sentences.append(sentence := _sentence(line, clause, roles, is_inherited, plainly))
            if not sentence.is_as_said:
                _count_losses(line, sentence, whole)
                whole.is_a_guess |= (
                    not roles or all(clause.roles) or _may_be_a_figure_of_speech(line, sentence, players)
                )
        subject, other = roles.get("who", subject), roles.get("other", "")
    return whole


def _said(line: Line, clause: Tagged, role: str) -> str:
    stretches = clause.stretches(role)
    if role == "amount" and stretches:
        words = line.words[slice(*stretches[0])]
        return spoken(next((int(word) for word in words if word.isdigit()), 2 if "couple" in words else 1))
    texts = (line.text_of(*stretch) for stretch in (stretches if clause.act == "arrive" else stretches[:1]))
    return " and ".join(re.sub(r"(['\u2019]s| and)$", "", text) for text in texts)


def _opens_with_a_verb(line: Line, clause: Tagged) -> bool:
    first = next((at for at in range(clause.start, clause.end) if not _is_small(line, at)), clause.start)
    return bool(clause.start) and not line.has(first, "determiners", "subjects", "objects", "prepositions")


def _is_small(line: Line, at: int) -> bool:
    return line.has(at, "joiners", "interjections", "minor") or color.is_an_adverb(line, at)


def _lacks_a_subject(line: Line, clause: Tagged) -> bool:
    wordings = line.grammar.plain.get(clause.act, ())
    is_needed = bool(wordings) and all("{who" in _OPTIONAL.sub("", wording) for wording in wordings)
    first = line.first_word(clause.start)
    return is_needed or (bool(clause.start) and line.word(first).endswith("s") and line.has(first, "verbs"))


def _is_the_same_blow(line: Line, whole: Restatement, clause: Tagged, roles: dict[str, str]) -> bool:
    """As in "he lunges at Doug and bites him"."""
    if not (whole.sentences and clause.act in _FIGHTS and whole.sentences[-1].clause.act in _FIGHTS):
        return False
    is_anew = not {"again", "then", "another"}.isdisjoint(line.words[clause.start : clause.end + 1])
    earlier = whole.sentences[-1].roles.get("other")
    return bool(earlier) and not is_anew and roles.get("other", "it") in ("him", "her", "it", "he", "them", earlier)


def _may_be_a_figure_of_speech(line: Line, deed: Sentence, players: frozenset[str]) -> bool:
    """As "covers Mira's tab" and "shoots Boris a look" are, and any blow at a friend or at nobody may be."""
    ends = [end for _, end in deed.clause.stretches("other") if end < deed.clause.end]
    is_more = any(line.has(end, "determiners") or line.is_a_possessive(end - 1) for end in ends)
    sides = {deed.roles.get(role, "").title() for role in ("who", "other")}
    return is_more or (deed.clause.act in _FIGHTS and (sides <= players or not deed.roles.keys() & {"other", "thing"}))


def _pass_over(line: Line, clause: Tagged, whole: Restatement) -> None:
    """Beside a roll, how somebody is may call for a bonus, and what follows about nobody may say how it is made."""
    places, acts = range(clause.start, clause.end), {each.act for each in whole.clauses}
    whole.scene += () if whole.sentences else tuple(line.spoken_of(clause.start, clause.end))
    is_a_state = clause.act == "state" or any(line.has(at, "conditions") for at in places)
    is_about_it = _said(line, clause, "who").casefold() in ("", "it") and not line.has(
        line.first_word(clause.start), "determiners"
    )
    is_a_tag = bool(whole.sentences) and is_about_it
    may_matter = ((is_a_state and acts.isdisjoint(_NUMBERED)) or is_a_tag) and not acts.isdisjoint(_ROLLS)
    if may_matter or clause.sureness < _SURELY_STORY or any(_is_unreal(line, at) for at in places):
        whole.left_out.append((clause.start + line.has(clause.start, "joiners"), clause.end))
    is_counted = any(line.number_at(at) is not None and not line.has(at + 1, "times") for at in places)
    whole.is_a_guess |= is_counted or clause.act == "talk" or any(line.has(at, "hedges") for at in places)


def _is_unreal(line: Line, at: int) -> bool:
    return line.has(at, "unreal") and line.is_loaded(at)


def _sentence(line: Line, clause: Tagged, roles: dict[str, str], is_inherited: bool, plainly: bool) -> Sentence:
    first = clause.start + (line.word(clause.start) in ("but", "so", "while") and clause.end - clause.start > 1)
    as_said = line.text_of(first, clause.end)
    if is_inherited:
        as_said = (
            f"{_in_its_case(roles)['who']} {line.text_of(min(line.first_word(first), clause.end - 1), clause.end)}"
        )
    kept = "".join(f" {line.text_of(*stretch)}" for stretch in clause.stretches("keep"))
    plain = (text + kept for text in _wordings(line, clause, roles) if _intents_of(text, line.vocabulary))
    text = next(plain, "")
    meant, said = (_intents_of(each, line.vocabulary) for each in (text.removesuffix(kept), as_said))
    if clause.act not in line.grammar.plain or (meant & said and not plainly):
        return Sentence(clause, roles, as_said, is_as_said=True)
    is_denied = any(line.has(at, "negations") for at in range(clause.start, clause.end))
    return Sentence(clause, roles, "" if is_denied and not clause.act.startswith(("ask", *_MAY_DENY)) else text)


def _wordings(line: Line, clause: Tagged, roles: dict[str, str]) -> Iterator[str]:
    """People are first taken as they were spoken of, and then by whatever name stands in that."""
    bare = {role: name for role in ("who", "other") if (name := _bare_names(line, clause, role))}
    for wording, given in itertools.product(
        line.grammar.plain.get(clause.act, ()), map(_in_its_case, (roles, roles | bare))
    ):
        parts = [(part, given.keys() >= {*_ROLE.findall(part)}) for part in _OPTIONAL.split(wording)]
        if all(is_filled for _, is_filled in parts[::2]):
            yield " ".join("".join(part for part, is_filled in parts if is_filled).format_map(given).split())


def _in_its_case(roles: dict[str, str]) -> dict[str, str]:
    forms = (("who", "who", _AS_SUBJECT), ("whom", "who", _AS_OBJECT), ("other", "other", _AS_OBJECT))
    return roles | {name: case.get(roles[role].casefold(), roles[role]) for name, role, case in forms if role in roles}


def _bare_names(line: Line, clause: Tagged, role: str) -> str:
    names = []
    for start, end in clause.stretches(role)[: None if clause.act == "arrive" else 1]:
        if not {"1", "and", "whoever", "whichever"}.isdisjoint(line.words[start:end]):
            return ""  # the name in "the one Mira hit" is somebody else's
        counted = [at for at in range(start, end) if at in line.named or line.number_at(at) is not None]
        names.append(" ".join(line.text_of(at, at + 1) for at in counted) if line.named & {*counted} else "that one")
    return " and ".join(names)


def _count_losses(line: Line, sentence: Sentence, whole: Restatement) -> None:
    clause, kept = sentence.clause, {*Line(sentence.text, line.vocabulary).words}
    is_asking = clause.act.startswith("ask")
    for at, role in enumerate(clause.roles, clause.start):
        word = line.words[at]
        if word in kept or role == "amount" or word in _MERE_GRAMMAR or color.is_minor(line, at):
            continue
        if word in _IDLE_BUT_IN_A_ROLL and clause.act not in _ROLLS:
            continue
        is_counted = line.number_at(at) is not None
        is_a_means = word in ("with", "using") and clause.act in _ROLLS and not clause.stretches("thing")
        if is_asking:
            whole.left_out += [(at, at + 1)] * (is_counted or at in line.named)
        elif (
            is_counted
            or at in line.in_people
            or line.has(at, "qualifiers", "hedges")
            or _is_unreal(line, at)
            or not is_known(word)
        ):
            whole.left_out.append((at, at + 1))
        elif is_a_means and not line.has(clause.end - 1, "manners"):
            whole.left_out.append((at, clause.end))
        is_past = (word.endswith("ed") or present_of(word)) and not line.has(at - 1, "auxiliaries", "determiners")
        is_somebody = at in line.named or (role in ("who", "other") and word not in _AS_SUBJECT)
        whole.is_a_guess |= bool(is_past) or is_somebody or line.has(at, "negations", "conditions", "times")
        whole.is_a_guess |= not (was_taught(word, clause.act) or line.filler[at] or _is_scenery(line, clause, at))
    whole.is_a_guess |= clauses.is_a_question(line, clause.start, clause.end) and not is_asking


def _is_scenery(line: Line, clause: Tagged, at: int) -> bool:
    """Part of a phrase such as "out of the old sarcophagus"."""
    return any(
        line.has(place, "places") and "the" in line.words[place + 1 : at]
        for place in range(max(clause.start, at - 4), at)
    )


@lru_cache(maxsize=64)
def _intents_of(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """What the templates make of one sentence, if they account for every word."""
    line = Line(text, vocabulary)
    cut = next(clauses.cuts(line), None)
    parses = [each.parses for each in cut.clauses] if cut else [()]
    passed = [word for each in parses for parse in each[:1] for word in parse.passed]
    if not all(parses) or any(word.kind == "unused" for word in passed):
        return frozenset()
    return frozenset(parse.intent for parse in parses[0]) - {"ask_first"}
