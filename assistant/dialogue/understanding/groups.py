"""Which members of a group are meant: "all the nippers", "two of them", "the other one"."""

from dataclasses import replace
from itertools import takewhile

from assistant.dialogue.understanding import recent
from assistant.dialogue.understanding.company import (
    SCENES_BACK,
    Choices,
    Company,
    Wanted,
    all_of,
    first_of_alike,
    hurt_among,
    one_of,
)
from assistant.dialogue.understanding.intents import intent_of
from assistant.rules.game import Figure
from assistant.rules.intents import Role
from assistant.rules.names import does, is_plural
from assistant.rules.references import Reference
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def last_group(company: Company, pool: list[Figure]) -> Figure | None:
    groups = [each for each in pool if each.members and each.health]
    for scene in company.scenes[:SCENES_BACK]:
        seen = [each for each in company.seen(scene, pool) if not each.is_player]
        if found := [group for group in groups if any(group.name in (each.name, each.group) for each in seen)]:
            return found[0]
        if seen and all(is_plural(each.name) for each in seen):
            return seen[0]
        if company.seen(scene, pool)[1:] and not scene.actor:
            return None
    return groups[0] if len(groups) == 1 else None


def named_in_a_row(company: Company, pool: list[Figure], wanted: Wanted) -> list[Figure]:
    """Individuals of one side who were spoken of one after another, as "they" may gather them."""
    people: list[Figure] = []
    for scene in company.scenes[:SCENES_BACK]:
        seen = [each for each in company.seen(scene, pool) if each.health]
        seen = company.fitting(seen, wanted) if wanted.against else seen
        sides = {each.is_player for each in (*people, *seen)}
        if len(sides) > 1 or any(each.members or each.group or is_plural(each.name) for each in seen):
            break
        people = [*(each for each in seen if each not in people), *people]
    return people


def last_to_roll(company: Company, pool: list[Figure]) -> list[Figure]:
    """Whoever made the last roll, with those who tried the same just before."""
    table = company.table
    intents = ((each, intent_of(table, each)) for each in recent.commands(table))
    rolls = [
        (each.slots.get(intent.slot_as(Role.ACTOR)), (each.intent, each.slots.get("using")))
        for each, intent in intents
        if intent.slot_as(Role.DICE)
    ]
    names = [name for name, _ in takewhile(lambda roll: roll[1] == rolls[0][1], rolls)]
    return [each for each in pool if each.name in names]


def who_rolled(company: Company, pool: list[Figure], result: str) -> list[Figure]:
    """Those of `last_to_roll` who "passed" or "failed". A game that keeps no track has said so aloud."""
    entry, said = company.table.head, list[str]()
    for _ in (rollers := last_to_roll(company, pool)):
        said, entry = [*said, entry.words], company.table.history.entry(entry.base) if entry.base else entry
    verb = {"passed": "succeed", "failed": "fail"}[result]
    return [each for each in rollers if each.last_check == result or does(each.name, verb) in " ".join(said)]


def members_meant(company: Company, name: str, description: str, wanted: Wanted) -> Choices:
    """The `description` is a kind of reference, with any numbers after it."""
    description, _, spared = description.partition(" but ")
    wanted = replace(wanted, others=(*wanted.others, *spared.split("+"))) if spared else wanted
    group, (kind, *numbers) = company.figures.get(name), description.split()
    count = int(numbers[0]) if numbers else 0
    if kind in ("some", "rest") and count == len(namesakes := name.split("+")) > 1:
        return [tuple(namesakes)]  # "the two piranhas"
    if group is None or not group.members:
        if count > 1:
            raise Refusal(f"I don't have {name} counted one by one. First say: add {spoken(count)} {name}.")
        return [(group.name if group else name,)]
    members = [company.figures[each] for each in group.members if each not in wanted.others]
    standing = [each for each in members if each.health]
    if not standing or (_is_the_whole(group, kind, wanted) and not spared and count != 1):
        return [(group.name,)]
    lately = [each for scene in company.scenes for each in company.seen(scene, members)]
    just_now = list(takewhile(lambda scene: company.group_of(scene.actor) == group.name, company.scenes))
    busy = {*lately[:1], *(company.figures.get(scene.actor) for scene in just_now)}
    others = [each for each in standing if each not in busy]
    fresh = [each for each in standing if each not in lately] or others
    match kind:
        case "both" if standing[2:]:
            pair = [each for each in dict.fromkeys(lately) if each.health]
            return all_of(pair) if len(pair) == 2 else []
        case "all" | "both":
            return all_of(standing)
        case "they" | "members" if not wanted.is_one_opponent:
            return all_of(standing)
        case "nth" if len(picked := [each for each in members if each.name.split()[-1] in numbers]) == len(numbers):
            return all_of(picked)
        case "some" if count <= len(standing) and count > 1 and not just_now:
            return all_of(standing[:count])  # so that "the third" is another
        case "some" if count <= len(standing):
            return all_of(list(dict.fromkeys([*fresh, *others, *standing]))[:count])
        case "nth" | "some":
            raise Refusal(f"Of the {group.name} there {'are' if standing[1:] else 'is'} only {spoken(len(standing))}.")
        case "hurt" if count > 1:
            return all_of(hurt) if len(hurt := hurt_among(standing, kind)) == count else []
        case "unhurt":
            return one_of(first_of_alike([each for each in standing if each.health == each.full_health]))
        case "hurt" | "weakest":
            return one_of(hurt_among(standing, kind))
        case "rest" if count and count not in (len(fresh), len(others), len(standing)):
            raise Refusal(f"Which {spoken(count)}? Say their numbers.")
        case "rest" if count:
            return all_of(next(each for each in (standing, fresh, others) if len(each) == count))
        case "rest":
            is_lately = any(company.seen(scene, members) for scene in company.scenes[:2])
            return all_of(others if others and is_lately else standing)
        case "last" | "new":
            return one_of(standing[-1:])
        case "next" if lately and (later := [each for each in members[members.index(lately[0]) + 1 :] if each.health]):
            return one_of(later[:1])
        case "other" | "next" | "any":
            return one_of(first_of_alike(fresh or standing))
    return one_of([each for each in lately if each.health][:1] or first_of_alike(standing))


def is_as_described(company: Company, reference: Reference, namesakes: list[Figure]) -> bool:
    """Whether the one piranha that "the unhurt piranha" was taken for is so, beside the others."""
    figure = company.figures.get(reference.of)
    if figure is None or figure.members:
        return True
    standing = [each for each in namesakes if each.health]
    latest = next(filter(None, (company.seen(scene, namesakes) for scene in company.scenes)), [])
    return {
        "hurt": figure in hurt_among(standing, "hurt"),
        "weakest": figure in hurt_among(standing, "weakest"),
        "unhurt": figure.health == figure.full_health,
        "other": latest != [figure],
    }.get(reference.kind, True)


def _is_the_whole(group: Figure, kind: str, wanted: Wanted) -> bool:
    """A look-up answers for a group at once, and some groups roll once however many of them act."""
    if kind in ("they", "members", "all", "both"):
        return group.as_one or wanted.is_harmless
    is_one_roll = group.as_one and (wanted.is_one_opponent or wanted.role is Role.ACTOR)
    return (is_one_roll and kind in ("some", "rest")) or (wanted.is_harmless and kind == "member")
