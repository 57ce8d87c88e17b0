"""Changes to the cast and the fight, in words."""

from collections import Counter
from functools import singledispatch

from assistant.games.halberds import facts
from assistant.games.halberds.opponents import OPPONENTS
from assistant.games.halberds.roster import with_article
from assistant.games.halberds.state import Hero, Item, Kind
from assistant.rules.game import Reply
from assistant.rules.names import does
from assistant.rules.wording import counted, listed, plural_of, sentences, signed, singular_of, spoken

_HAPPENINGS = {
    "guards": ("{who} is guarding {other}", "guard"),
    "stops guarding": ("{who} stops guarding {other}", "change of guard"),
    "can't guard": ("{who} can no longer guard {other}", ""),
    "left": ("{who_leaves} the fight", "removal"),
    "left behind": ("{who_is} out of play", ""),
    "allied": ("{who_is} on your side", "change"),
    "not allied": ("{who_is} no longer on your side", ""),
    "steps in": ("{who} steps in for {other}", ""),
    "washed away": ("The wave washes {who} away", ""),
    "note": ("{thing}", ""),
    "spell works": ("{who}'s {thing} works", "spell"),
    "flaming weapon": ("{other}'s weapon is aflame, plus one for the fight", "spell"),
    "raise dead": ("{other} lives again, at zero hits", "spell"),
    "regeneration": ("{other}'s bones and limbs are whole", "spell"),
    "gets up": ("{who} gets up", "getting up"),
    "dies": ("{who} is dead", "death"),
    "stops bleeding": ("{who} has stopped bleeding", "tourniquet"),
    "mended": ("{who}'s bones have mended", "healing"),
    "mending": ("{who} has a {thing}", "healing"),
    "rests": ("You rest for {thing}", "rest"),
    "still down": ("{who} is still down, and needs a week", ""),
    "still bleeds": ("{who} still needs a tourniquet or fire", ""),
    "at home": ("{who}: the bonus counts", "change"),
    "away": ("{who}: no bonus until that changes", "change"),
    "aided": ("{who_gets} {thing} on the next roll", "help"),
    "limb lost": ("{who} loses {other}, and will die without a tourniquet or fire", "injury"),
    "bone broken": ("{who} breaks {other}. It heals in {thing}", "injury"),
    "stunned": ("{who} is stunned: minus one for the fight", "change"),
    "not stunned": ("{who} is no longer stunned", "change"),
    "knocked down": ("{who} is knocked down: minus one until getting up", "change"),
    "not knocked down": ("{who} is no longer knocked down", "change"),
    "unconscious": ("{who} is unconscious for the fight", "change"),
    "not unconscious": ("{who} comes round", "change"),
    "aflame": ("{who}'s weapon is aflame, plus one for the fight", "change"),
    "not aflame": ("{who}'s weapon is no longer aflame", "change"),
}
_UNCOUNTED = ("gold", "silver", "copper")


def gear_of(hero: Hero) -> str:
    return listed([f"{hero.armor} armor"] * (hero.armor != "none") + ["a shield"] * hero.shield)


def summary_of(hero: Hero) -> str:
    return ", ".join(
        filter(None, (hero.occupation, *hero.skills, *hero.abilities, gear_of(hero), *map(item_in_words, hero.items)))
    )


def item_in_words(item: Item) -> str:
    head, of, sort = item.name.partition(" of ")
    many = head if head.endswith(_UNCOUNTED) else plural_of(singular_of(head))
    name = counted(item.count, head, many) + of + sort if item.count > 1 or (item.count and many == head) else item.name
    return name + (f" at {signed(item.bonus)}" if item.bonus else "")


def entry_of(kind: Kind) -> str:
    edges = ", ".join(f"{signed(edge.bonus)} {edge.text}" for edge in kind.edges)
    return f"{counted(kind.hits, 'hit')}, {edges or 'no bonus'}"


@singledispatch
def word(fact: object) -> Reply:
    assert isinstance(fact, Reply), fact
    return fact


@word.register
def _happened(fact: facts.Happened) -> Reply:
    if fact.what == "reminder":
        return Reply("", closing=f"{fact.who} is injured, and should do nothing strenuous")
    text, label = _HAPPENINGS[fact.what]
    verbs = {"who_is": "be", "who_gets": "get", "who_leaves": "leave"}
    doings = {key: does(fact.who or "it", verb) for key, verb in verbs.items()}
    return Reply(text.format_map(vars(fact) | doings), label=label)


@word.register
def _hits_set(fact: facts.HitsSet) -> Reply:
    return Reply(f"{fact.who} has {'all ' * (2 < fact.left == fact.full)}{counted(fact.left, 'hit')}", label="healing")


@word.register
def _foes_arrived(fact: facts.FoesArrived) -> Reply:
    kind, hits = fact.kind, counted(fact.kind.hits, "hit")
    who = (
        f"{with_article(kind.name)}, {hits}" if fact.count == 1 else f"{spoken(fact.count)} {kind.plural}, {hits} each"
    )
    total = f"That makes {spoken(fact.standing)}" if fact.standing > fact.count else ""
    from_the_book = f"{kind.name}: {entry_of(kind)}" * (kind == OPPONENTS.get(kind.name))
    return Reply(sentences(who, total), why=from_the_book, label="arrival")


@word.register
def _kind_set(fact: facts.KindSet) -> Reply:
    return Reply(f"{fact.kind.name}: {entry_of(fact.kind)}")


@word.register
def _fight_ended(fact: facts.FightEnded) -> Reply:
    first = [f"{name} has {counted(hits, 'hit')}" for name, hits in fact.hits[:1]]
    hits = ", ".join([*first, *(f"{name} {spoken(hits)}" for name, hits in fact.hits[1:])])
    died = (f"{name} dies of the fatal wound" for name in fact.died)
    bleeding = (f"{name} still needs a tourniquet or fire" for name in fact.bleeding)
    return Reply(sentences("Fight over", *died, hits, *bleeding), label="death" if fact.died else "end of the fight")


@word.register
def _hero_joined(fact: facts.HeroJoined) -> Reply:
    result = sentences(f"{fact.who} joins: {summary_of(fact.hero)}", counted(fact.hero.full_hits, "hit"))
    return Reply(result, label="new character")


@word.register
def _hero_edited(fact: facts.HeroEdited) -> Reply:
    who, before, after = fact.who, fact.before, fact.after
    had, has = (Counter((*hero.skills, *hero.abilities)) for hero in (before, after))
    found, lost = Counter(after.items) - Counter(before.items), Counter(before.items) - Counter(after.items)
    changes = [
        f"{who} now has: {listed(map(item_in_words, found))}" * bool(found),
        f"{who} no longer has: {listed(item.name for item in lost)}"
        * bool({item.name for item in lost} - {item.name for item in found}),
        f"{who} is now {with_article(after.occupation)}" * (before.occupation != after.occupation),
        f"{who} learns {listed(has - had)}" * bool(has - had),
        f"{who} loses {listed(had - has)}" * bool(had - has),
        f"{who} has {gear_of(after) or 'no armor or shield'}" * (gear_of(before) != gear_of(after)),
        f"{spoken(after.hits)} of {counted(after.full_hits, 'hit')}" * (before.full_hits != after.full_hits),
    ]
    return Reply(sentences(*changes) or f"{who} is unchanged")
