"""What a clause loses by being reworded or passed over. The network is never trusted with a word that could matter."""

from collections.abc import Collection
from typing import NamedTuple

from assistant.language import clauses, color
from assistant.language.line import Line
from assistant.language.tagging import DICED, FIGHTS, NUMBERED, ROLLS, TOLD, Tagged, is_known, was_taught
from assistant.language.tokens import words_of
from assistant.language.verbs import present_of

_FOR_A_STORY, _FOR_A_STATE, _FOR_A_REASON = (0.7, 0.9), (0.6, 0.7), (0.5, 0.6)
"""How sure the network must be to leave a clause out of its read-back, and to pass over it unasked."""
_GOVERNING = ("qualifiers", "times", "outcomes", "conditions", "key_words", "proceedings")
_TAKING_BACK = frozenset({"undo", "waive", "reroll", "make_it", "regret", "no", *TOLD})
_OBJECTING = ("waive", "no_bonus")
_MERE_GRAMMAR = ("1", "each", "another", "himself", "herself", "itself", "themselves")
_IDLE_BUT_IN_A_ROLL = ("point", "points", "extra", "more", "last", "hers", "mine")
_DOWNWARDS = ("down", "lower", "drop", "decreas", "reduc", "los", "fall", "shrink", "worse")
_TURNING = {"raise": _DOWNWARDS, "gain": _DOWNWARDS, "advance": _DOWNWARDS, "wound": ("heal", "recover")}
"""The network knows little of direction: to it, "goes down" is much like "goes up"."""


class Losses(NamedTuple):
    """The words that are `left_out` must be quoted. What merely `is_a_guess` must be read back."""

    left_out: tuple[tuple[int, int], ...] = ()
    is_a_guess: bool = False

    def plus(self, other: "Losses") -> "Losses":
        return Losses(self.left_out + other.left_out, self.is_a_guess or other.is_a_guess)


def of_story(line: Line, story: Tagged, acts: Collection[str], *, follows_a_move: bool) -> Losses:
    """Beside a roll, how somebody is may call for a bonus, and a tag with no subject may say how it is made."""
    places, is_beside_a_roll = range(story.start, story.end), not DICED.isdisjoint(acts)
    is_a_state = story.act == "state" or any(line.has(at, "conditions") for at in places)
    is_about_nobody = all(line.word(at) == "it" for at, _ in story.stretches("who"))
    is_a_tag = follows_a_move and is_about_nobody and not line.has(line.first_word(story.start), "determiners")
    may_matter = is_beside_a_roll and (is_a_tag or (is_a_state and NUMBERED.isdisjoint(acts)))
    may_matter |= any(line.is_a_new_name(at) or (follows_a_move and line.word(at) == "half") for at in places)
    is_a_reason = line.word(story.end) == "so" and not is_beside_a_roll
    likely, sure = _FOR_A_REASON if is_a_reason else _FOR_A_STATE if story.act == "state" else _FOR_A_STORY
    if may_matter or story.sureness < likely or any(_is_unreal(line, at) for at in places):
        return Losses(((story.start + line.has(story.start, "joiners"), story.end),))
    is_explained = _TAKING_BACK.issuperset(acts) or (story.act == "state" and not NUMBERED.isdisjoint(acts))
    has_a_subject = story.stretches("who") or line.has(line.first_word(story.start), "determiners")
    is_apart = has_a_subject or (line.is_an_edge(story.start) and line.is_an_edge(story.end))
    is_sure = is_apart and story.sureness >= sure
    return Losses((), not is_sure or _may_govern(line, story, is_explained=is_explained))


def _may_govern(line: Line, story: Tagged, *, is_explained: bool) -> bool:
    """A sentence of its own, or one that "and" or "so" ends, sets no terms for a move. "On a miss," does.

    Nor does a story that `is_explained` as the reason for an undo or a bonus.
    """
    places = [at for at, role in enumerate(story.roles, story.start) if at not in line.in_people and role != "who"]
    is_counted = any(line.number_at(at) is not None and not line.has(at + 1, "times") for at in places)
    is_open = story.end < len(line.words) and (line.leaves_open(story.end) or line.is_a_verb(story.end - 1, "minding"))
    is_past = any(line.word(at) == "last" and line.has(at + 1, "times") for at in places)
    if is_counted or is_past or any(line.word(at) in ("if", "unless") for at in places):
        return True
    if is_explained or line.word(story.end) == "so":
        return False
    is_closed = line.word(story.end) == "and" or (line.is_a_sentence(0, story.end) and story.end < len(line.words))
    weighty = ("hedges",) if is_closed else (*_GOVERNING, "hedges", "negations")
    return (is_open and not is_closed) or any(line.has(at, *weighty) for at in places)


def of_rewording(line: Line, clause: Tagged, text: str, players: Collection[str]) -> Losses:
    kept = words_of(text)
    lost = [at for at in range(clause.start, clause.end) if not (line.words[at] in kept or _is_idle(line, clause, at))]
    if clause.act.startswith("ask"):
        strange = [at for at in lost if clause.roles[at - clause.start] == "who" and _may_be_a_name(line, at)]
        return Losses(tuple((at, at + 1) for at in lost if line.number_at(at) or at in line.named or at in strange))
    is_turned = {at for at in lost if line.word(at).startswith(_TURNING.get(clause.act, ()))}
    left_out = [(at, at + 1) for at in lost if _is_weighty(line, at) or at in is_turned]
    if clause.act in ROLLS and not (clause.stretches("thing") or line.has(clause.end - 1, "manners")):
        left_out += [(at, clause.end) for at in lost if line.words[at] in ("with", "using")]
    roles = clause.roles[line.first_word(clause.start) - clause.start :]
    is_bare = all(roles) or not any(roles)
    is_a_guess = is_bare or any(_is_doubtful(line, clause, at) for at in lost) or _is_a_figure(line, clause, players)
    return Losses(tuple(left_out), is_a_guess or clauses.is_a_question(line, clause.start, clause.end))


def _is_idle(line: Line, clause: Tagged, at: int) -> bool:
    word = line.words[at]
    is_an_amount = clause.roles[at - clause.start] == "amount" and not word.isdigit()
    is_no_number = word in _MERE_GRAMMAR and clause.roles[at - clause.start] != "amount"
    is_polite = word in ("would", "should") and line.word(at + 1) in ("like", "love")
    is_its_gist = clause.act in _OBJECTING and (word in ("should", "would") or line.has(at, "negations"))
    is_beside_the_point = word in _IDLE_BUT_IN_A_ROLL and clause.act not in ROLLS
    return is_an_amount or is_polite or is_no_number or is_its_gist or is_beside_the_point or color.is_minor(line, at)


def _is_weighty(line: Line, at: int) -> bool:
    is_named = at in line.in_people or (at in line.named and not line.has(at, "verbs"))
    is_loaded = is_named or line.number_at(at) is not None or line.has(at, "qualifiers", "hedges")
    picks_out = at + 1 in line.people and any(line.phrases_at(line.grammar.people.describing, at))
    return is_loaded or picks_out or _is_unreal(line, at) or not (is_known(line.words[at]) or _is_scenery(line, at))


def _may_be_a_name(line: Line, at: int) -> bool:
    return not line.has(at, "subjects", "objects", "somebodies", "epithets", "before_one", "prepositions")


def _is_scenery(line: Line, at: int) -> bool:
    before = range(max(0, at - 4), at)
    return any(line.has(place, "places") and "the" in line.words[place + 1 : at] for place in before)


def _is_doubtful(line: Line, clause: Tagged, at: int) -> bool:
    """A past tense, part of a name, or a word that the network could only take by its likeness to others."""
    word = line.words[at]
    is_past = (word.endswith("ed") or present_of(word)) and not line.has(at - 1, "auxiliaries", "determiners")
    is_somebody = clause.roles[at - clause.start] in ("who", "other") and not line.has(at, "subjects", "objects")
    is_new = not (was_taught(word, clause.act) or line.filler[at] or _is_scenery(line, at))
    is_new |= word in ("say", "hear")  # it may be only a rumour
    return (
        bool(is_past)
        or is_somebody
        or is_new
        or at in line.named
        or line.has(at, "negations", "conditions", "times", "proceedings")
    )


def _is_a_figure(line: Line, clause: Tagged, players: Collection[str]) -> bool:
    """As "covers Mira's tab" and "shoots Boris a look" are, and any blow at a friend or at nobody may be."""
    aimed_at = clause.stretches("other")
    ends = (end for _, end in aimed_at if end < clause.end)
    if any(line.has(end, "determiners") or line.is_a_possessive(end - 1) for end in ends):
        return True
    friends = {name for name in line.spoken_of(clause.start, clause.end) if name in players}
    is_armed = any(line.is_loaded(at) for stretch in clause.stretches("thing") for at in range(*stretch))
    return clause.act in FIGHTS and (len(friends) > 1 or not (aimed_at or is_armed))


def _is_unreal(line: Line, at: int) -> bool:
    return line.has(at, "unreal") and line.is_loaded(at)
