"""Who is at the table. Anybody joins by being named, and the reply says so first."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from assistant.games.open.state import GM, HIT_POINTS, TABLE, Person, Tabletop, Tally
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import intent
from assistant.rules.limits import MAX_HITS
from assistant.rules.names import check_room, does, folded, namesake, new_name, spoken_names
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, several
from assistant.rules.roster.naming import rekeyed
from assistant.rules.wording import capital, counted, listed, sentences, singular_of

NAMES_TO_PICK = (
    "Anna", "Ben", "Clara", "David", "Emma", "Felix", "Grace", "Henry", "Ida", "Jack", "Kate", "Leo", "Maria", "Noah",
    "Olivia", "Peter", "Rosa", "Sam", "Tom", "Zoe", "Red Team", "Blue Team",
)  # fmt: skip
OPPONENTS_TO_PICK = (
    "goblin", "orc", "kobold", "skeleton", "zombie", "bandit", "guard", "wolf", "ogre", "troll", "dragon", "cultist",
    "spider", "thug",
)  # fmt: skip
_A_SLIP = 0.75


def everyone(top: Tabletop) -> dict[str, Person]:
    return {**top.people, **top.off_stage}


def sheet(top: Tabletop, who: str) -> Person:
    if who in top.off_stage:
        return top.off_stage[who]
    if who != TABLE and who not in top.people:
        raise Refusal(f"Name one of the {who}." if who in groups(top) else f"I don't know {who}.")
    return top.shared if who == TABLE else top.people[who]


def changed(top: Tabletop, who: str, **changes: Any) -> Tabletop:
    after = replace(sheet(top, who), **changes)
    if who in top.off_stage:
        return replace(top, off_stage={**top.off_stage, who: after})
    return replace(top, shared=after) if who == TABLE else replace(top, people={**top.people, who: after})


def check_in_play(top: Tabletop, *names: str) -> None:
    if waiting := next((label(name) for name in names if name in top.off_stage), ""):
        raise Refusal(f"That needs {waiting} in play. Say: bring in {waiting}.")


def players(top: Tabletop) -> list[str]:
    return [name for name, person in top.people.items() if person.is_with_the_party and not person.is_away]


def present(top: Tabletop) -> list[str]:
    return [name for name, person in top.people.items() if not person.is_away]


def groups(top: Tabletop) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, person in top.people.items():
        if person.group:
            found.setdefault(person.group, []).append(name)
    return found


def sides(top: Tabletop) -> dict[str, list[str]]:
    return {EVERYONE: players(top), **groups(top)}


def label(name: str) -> str:
    """As it is said in a reply: "Ida", "the ogre", "goblin 2"."""
    return f"the {name}" if name == GM or (name.islower() and name != TABLE and not name[-1].isdigit()) else name


def whom(top: Tabletop, ask: Ask, prompt: str) -> str:
    if not (here := present(top)):
        raise Refusal("Nobody is playing yet. Say: add a player.")
    return here[0] if len(here) == 1 else ask.choice("who", prompt, here, among="who")


def admit(top: Tabletop, ask: Ask, said: Iterable[str], news: list[object]) -> tuple[Tabletop, list[str]]:
    """Whom these names mean, once any strangers have joined. A group stays as its name."""
    names, before = [], top
    for each in (re.sub(r"['\u2019]s$", "", each) for each in said):
        if not (name := _known_as(top, each) or _meant_by_a_slip(before, ask, each)):
            is_player = _would_play(each)
            name = free_name(top, each) if is_player else each if each == GM else each.casefold()
            top = seated(top, name, Person(is_player))
        names.append(name)
    if new := [label(name) for name in top.people if name not in before.people and name != GM]:
        news.append(Reply(f"{listed(new)} join" if new[1:] else does(new[0], "join"), label="arrival"))
    return top, names


def check_they_play(top: Tabletop, ask: Ask, said: Iterable[str]) -> None:
    """Once turns are being taken, the players are settled: a stranger who only scores or is hurt may be mere talk."""
    for each in said if top.turns.order else ():
        if _would_play(each) and not (_known_as(top, each) or _nearest(top, each)):
            ask.confirm(f"{capital(each)} isn't playing. Add {each} as a player?")


def gather(top: Tabletop, ask: Ask, said: Iterable[str], news: list[object]) -> tuple[Tabletop, list[str]]:
    """As `admit`, with a side or a group as its members."""
    top, names = admit(top, ask, said, news)
    return top, several(names, sides(top))


def free_name(top: Tabletop, name: str, besides: str = "") -> str:
    return new_name(name, [other for other in (*everyone(top), *groups(top), TABLE) if other != besides])


def names_in(top: Tabletop, ask: Ask, text: str, is_unfinished: bool = False) -> list[str]:
    """Speech has no commas, so two words in a list may be one name or two."""
    parts = [part for each in re.split(r"(?i)[,;&]|\b(?:and|then)\b", text) if (part := each.strip())]
    names = []
    for part in (re.sub(r"(?i)^the ", "", part) for part in parts):
        words = part.split()
        is_one = not words[1:] or _known_as(top, part) or "," in text or not (parts[1:] or words[2:] or is_unfinished)
        if not (is_one or "team" in part.casefold() or any(_known_as(top, word) for word in words)):
            is_one = ask.number(f"how many in {part}", f"{part}: how many players is that?", 1, len(words)) == 1
        names += [part] if is_one or "team" in part.casefold() else words
    return names


@intent(exact=True)
def add_players(top: Tabletop, ask: Ask, name: str = "", names: str = "", hit_points: int = 0) -> Outcome[Tabletop]:
    unused = [each for each in NAMES_TO_PICK if each not in top.people]
    said = [*names_in(top, ask, names, bool(name)), *[name] * bool(name)]
    said = said or [ask.text("name", "What's the name? Say it, spell it or type it.", unused)]
    news, before = list[object](), top
    top, joined = gather(top, ask, said, news)
    for each in joined:
        top = changed(top, each, is_away=False, counters={**sheet(top, each).counters, **health_of(hit_points)})
    if top == before:
        raise Refusal(sentences(f"{listed(joined)} {'are' if joined[1:] else 'is'} playing already"))
    health = counted(hit_points, "hit point") if hit_points else ""
    count = f"That makes {counted(len(players(top)), 'player')}" if len(players(top)) > 1 else ""
    return Outcome(top, [*(news or [Reply(f"{listed(joined)}: playing")]), Reply(sentences(health, count))])


def recast(top: Tabletop, names: dict[str, str], in_the_order: dict[str, str] | None = None) -> Tabletop:
    """Each goes by the new name, or is gone if that is empty. The turn of somebody who has gone passes on."""
    people = rekeyed(top.people, names)
    waiting = {new: person for name, person in top.off_stage.items() if (new := names.get(name, name))}
    top, turns, places = replace(top, people=people, off_stage=waiting), top.turns, in_the_order or names
    stays = {name: new for name in turns.order if (new := places.get(name, name)) in people or new in groups(top)}
    later = turns.order[turns.order.index(turns.now) :] if turns.now in turns.order else ()
    now = next((stays[name] for name in later if name in stays), "")
    initiative = {stays[name]: number for name, number in turns.initiative.items() if name in stays}
    wraps = bool(later and stays and not now)
    order = tuple(stays.values())
    return replace(
        top,
        turns=replace(
            turns, order=order, now=order[0] if wraps else now, round=turns.round + wraps, initiative=initiative
        ),
    )


def _known_as(top: Tabletop, said: str) -> str:
    if said in (TABLE, *everyone(top), *sides(top)):
        return said
    ways = spoken_names({name: person.nicknames for name, person in everyone(top).items()})
    meant = {name for way, name in ways if folded(way) == folded(said)}
    return meant.pop() if len(meant) == 1 else namesake(said, groups(top))


def _would_play(stranger: str) -> bool:
    return stranger != GM and singular_of(stranger.casefold()) not in OPPONENTS_TO_PICK


def _nearest(top: Tabletop, said: str) -> str:
    known = {folded(name): name for name in top.people}
    return next((known[each] for each in get_close_matches(folded(said), known, 1, _A_SLIP)), "")


def _meant_by_a_slip(top: Tabletop, ask: Ask, said: str) -> str:
    """A slip of the finger or the ear must not split somebody's score in two."""
    if not (near := _nearest(top, said)):
        return ""
    options = (near, "somebody new")
    chosen = ask.choice(f"is {said}", f"Is {said} {label(options[0])}, or somebody new?", options)
    return chosen if chosen in top.people else ""


def seated(top: Tabletop, name: str, person: Person) -> Tabletop:
    check_room(len(top.people) + 1)
    order, place = top.turns.order, person.group or name
    order += (place,) * (bool(order) and place not in (*order, GM))
    return replace(top, people={**top.people, name: person}, turns=replace(top.turns, order=order))


def health_of(hit_points: int) -> dict[str, Tally]:
    if not 0 <= hit_points <= MAX_HITS:
        raise Refusal(f"Give a number of hit points from one to {MAX_HITS}.")
    return {HIT_POINTS: Tally(hit_points, hit_points)} if hit_points else {}
