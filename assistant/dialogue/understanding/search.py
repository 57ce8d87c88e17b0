"""Whom one pronoun or description may mean."""

from collections.abc import Sequence

from assistant.dialogue.bearings.speakers import Holder, Speaker
from assistant.dialogue.understanding import groups, recent
from assistant.dialogue.understanding.company import (
    SCENES_BACK,
    Choices,
    Company,
    Wanted,
    all_of,
    first_of_alike,
    hurt_among,
    one_of,
    rather,
)
from assistant.dialogue.understanding.intents import intent_of
from assistant.language.tokens import words_of
from assistant.rules.game import Figure
from assistant.rules.intents import Role
from assistant.rules.questions import DiceQuestion
from assistant.rules.references import Reference, reference_in
from assistant.rules.refusal import Refusal

_MOST_OFFERED = 8
_ANYBODY = ("me", "he", "she", "it", "same", "they", "enemy", "just", "boss", "new")


def find(company: Company, reference: Reference, wanted: Wanted) -> Choices:
    """Nothing, if nothing points to anyone."""
    kind, _, detail = reference.kind.partition(" ")
    pool = company.pool(reference, wanted)
    players, foes = company.side(pool, players=True), company.side(pool, players=False)
    match kind:
        case _ if kind == "these" or ("+" in reference.of and kind in ("both", "all", "they", "members")):
            names = tuple(reference.of.split("+"))
            up = tuple(name for name in names if name not in company.figures or company.is_up(name)) or names
            return [(name,) for name in up] if wanted.is_one_opponent else [up]
        case "players" | "foes" if detail == "but":
            names = tuple(reference.of.split("+"))
            spares_a_foe = company.is_a_player(wanted.against) and not any(map(company.is_a_player, names))
            side = foes if kind == "foes" or spares_a_foe else players
            left_out = {company.group_of(name) if side is foes else name for name in names}
            return all_of([each for each in side if left_out.isdisjoint((each.name, each.group))])
        case "dead":
            dead = [each for each in pool if each.full_health and not (each.health or each.members or each.is_player)]
            return all_of([each for each in dead if reference.of in ("", each.name, each.group)])
        case "failed" | "passed":
            if not (found := groups.who_rolled(company, pool, kind)):
                raise Refusal(f"I have nobody who {kind} just now.")
            return all_of(found)
        case "fought":
            of_the_kind = [each for each in pool if reference.of in ("", each.name, each.group, *each.aliases)]
            enemies = company.side(of_the_kind, players=not company.is_a_player(wanted.against))
            members = [each for each in of_the_kind if each.group and not company.is_a_player(each.name)]
            among = enemies + members if wanted.against else of_the_kind
            own = [] if detail else _own_opponent(company, among, wanted)  # "the one he's been chewing on"
            return one_of(own or _fought(company, detail, among, wanted))
        case _ if reference.of and kind != "attacker":
            return groups.members_meant(company, reference.of, reference.kind, wanted)
        case "me":
            return one_of(_speaker(company, [each for each in pool if each.is_player], wanted))
        case "party" if (wanted.is_one_opponent and players[1:]) or company.is_a_player(wanted.against):
            return []
        case "party" | "everyone":
            return all_of(players)
        case "else":
            named = company.seen(company.scenes[0], players) if company.scenes else []
            return all_of([each for each in players if each not in named and each.name not in wanted.beside])
        case "foes":
            return all_of(foes)
        case "just":
            scene = next((scene for scene in company.scenes if scene.actor), recent.Scene(()))
            acts = wanted.role not in (Role.OPPONENT, Role.RIVAL)
            return one_of(
                each for each in company.seen(scene, pool) if (each is company.figures.get(scene.actor)) == acts
            )
        case "self":
            return [wanted.others[:1]] if wanted.others else one_of(_last_spoken_of(company, "same", pool, wanted))
        case "all" if detail == "hurt":
            return all_of(hurt_among(players, detail))
        case "brothers":
            families = [each.name.split()[-1] for each in foes]
            return all_of([each for each in foes if each.name.istitle() and families.count(each.name.split()[-1]) > 1])
        case "brother":
            return one_of(_brothers(company))
        case "attacker":
            scene = next((scene for scene in company.scenes if scene.actor and scene.people[1:]), recent.Scene(()))
            of_the_kind = [each for each in pool if reference.of in ("", each.name, each.group, *each.aliases)]
            return one_of(each for each in of_the_kind if each is company.figures.get(scene.actor))
        case "kind":
            group = groups.last_group(company, pool)
            return [(group.name,)] if group else []
        case "all" if wanted.takes_several and wanted.is_hostile and foes[1:]:
            last = _among_the_last(company, reference, pool, wanted)
            is_one_kind = len({company.group_of(each.name) for each in foes}) == 1
            is_fought = any(scene.actor for scene in company.scenes[:1])
            return last if is_one_kind or not company.is_a_player(wanted.against) else last * is_fought + all_of(foes)
        case "new":
            arrival = next((scene for scene in company.scenes if scene.is_an_arrival), recent.Scene(()))
            newest = [each for each in pool if each.name in arrival.people and each.health and not each.is_player]
            return one_of(newest[-1:] or foes[-1:])
        case "boss":
            return one_of(first_of_alike([each for each in foes if each.might == max(foe.might for foe in foes)]))
        case "least":
            least = [each for each in foes if each.might == min(foe.might for foe in foes)]
            is_several = "one" not in company.command.said.casefold().split() and not wanted.is_one_opponent
            return all_of(least) if is_several else one_of(first_of_alike(least))
        case "hurt" if detail:  # "the two wounded ones"
            hurt = (hurt_among(company.fitting(side, wanted), kind) for side in (pool, foes, players))
            return [names for each in hurt if len(each) == int(detail) for names in all_of(each)][:1]
        case "unhurt":
            unhurt = [each for each in foes or players if each.health == each.full_health]
            return one_of(first_of_alike(unhurt))
        case "hurt" | "weakest":
            return one_of(
                _as_before(company, hurt_among(company.fitting(hurt_among(pool, "hurt"), wanted), kind), wanted)
            )
        case "foe":
            own, only = _own_opponent(company, pool, wanted), _only_enemy(company, pool, wanted)
            is_of_them = own and only and own[0].health and own[0].group == only[0].name
            return one_of(own if own and (company.command.again or is_of_them) else only)
        case "unknown":
            return one_of(first_of_alike(players if _is_a_foe(company, wanted.against) else foes))
        case "she" if detail:
            women = [each for each in foes if company.agrees("she", each)]
            return one_of(rather(women, lambda each: company.is_likely("she", each)))
        case "enemy":
            return one_of(_last_spoken_of(company, "he", [each for each in pool if not each.is_player], wanted))
        case "he" | "she" | "it" | "same":
            return one_of(_last_spoken_of(company, kind, pool, wanted))
    return _among_the_last(company, reference, pool, wanted)


def anybody(company: Company, reference: Reference, wanted: Wanted) -> Choices:
    """For the box to ask among, when nothing points to anyone."""
    pool = [each for each in company.pool(reference, wanted) if company.stands_alone(each) and each.full_health]
    pool = [each for each in pool if each.is_player] if reference.kind == "me" else pool
    pool = [each for each in pool if reference.kind not in ("he", "she") or company.agrees(reference.kind, each)]
    if reference.kind not in _ANYBODY or not 0 < len(pool) <= _MOST_OFFERED:
        raise Refusal("I don't know who you mean. Say it again with the name.")
    return one_of(rather(pool, lambda each: company.agrees(reference.kind, each)))


def sides_of(company: Company, owner: str, actor: Sequence[str], opponent: Sequence[str]) -> list[bool]:
    """Whether the owner of some dice is the opponent: the one answer, or both with the likelier first."""
    reference = reference_in(owner)
    if reference is None or reference.of:
        name = reference.of if reference else owner
        sides = [company.group_of(name) in map(company.group_of, side) for side in (actor, opponent)]
        sides = [name in actor, name in opponent] if all(sides) and reference is None else sides
        if not any(sides) and name in company.figures and company.figures[name].guards in opponent:
            return [True]
        if not any(sides) and (opponent or company.is_a_player(name)):
            raise Refusal(f"{name} is not part of this roll.")
        return [not sides[0]]
    if reference.kind in ("gm", "they", "it") and not opponent:
        return [True]
    pair = [[company.figures.get(name) or Figure(name, False, 1, 1) for name in side[:1]] for side in (actor, opponent)]
    fits = [any(company.agrees(reference.kind, each) for each in side) for side in pair]
    likely = [fit and company.is_likely(reference.kind, side[0]) for fit, side in zip(fits, pair, strict=True)]
    if reference.kind == "she" and not any(likely):  # a woman may be playing somebody whom the table calls he
        likely = [any(each.is_player for each in side) for side in pair]
    if reference.kind == "me" and company.command.intent != "correct":  # it may be the GM who speaks
        return [True, False] if likely == [False, True] else [False, True]
    return next(([test[1]] for test in (likely, fits) if test.count(True) == 1), [False, True])


def _among_the_last(company: Company, reference: Reference, pool: list[Figure], wanted: Wanted) -> Choices:
    """For "they", "the other one" and the like, which pick from some people without saying which."""
    kind, *numbers = reference.kind.split()
    is_plural, foes = kind in ("they", "all", "both"), company.side(pool, players=False)
    if is_plural and foes and company.is_a_player(wanted.against):
        pool = [each for each in pool if not each.is_player]  # "both of them" is never a blast at friends
    pairs = [each for scene in company.scenes[:1] for each in company.seen(scene, foes) if len(each.members) == 2]
    if kind == "both" and pairs and wanted.role is Role.ACTOR and company.side(pool, players=True)[2:]:
        return all_of(pairs) if pairs[0].as_one else [pairs[0].members]  # they are the only two there are
    in_a_row = groups.named_in_a_row(company, pool, wanted) if is_plural else []
    if in_a_row[1:] and not (kind == "they" and wanted.is_one_opponent):
        whole = company.side(pool, players=True) if kind == "all" and in_a_row[0].is_player else in_a_row
        failed = groups.who_rolled(company, in_a_row, "failed") if kind == "they" and not wanted.is_hostile else []
        is_in_doubt = failed[1:] and len(failed) < len(whole) and not wanted.is_harmless  # those who passed as well?
        return all_of(failed) * bool(is_in_doubt) + all_of(in_a_row[-2:] if kind == "both" else whole)
    players = company.side(pool, players=True)
    is_a_foes_move = wanted.others and not any(map(company.is_a_player, wanted.others))
    if kind == "rest" and is_a_foes_move and numbers == [str(len(players))]:
        return all_of(players)  # "Patti zaps all three of them"
    is_all = kind == "rest" and not any("other" in each.casefold() for each in company.command.said.split())
    if is_all and numbers == [str(len(failed := groups.who_rolled(company, players, "failed")))]:
        return all_of(failed)  # "all three of them take one"
    are_as_many = any(numbers == [str(len(each))] for each in (foes, *(foe.members for foe in foes)))
    may_be_the_party = (wanted.role is Role.ACTOR or not are_as_many) and not company.is_a_player(wanted.against)
    if is_all and numbers == [str(len(players))] and may_be_the_party:
        return all_of(players)  # "all three roll"
    acted = [each for scene in company.scenes[:1] for each in players if each.name == scene.actor]
    if kind == "rest" and wanted.role is Role.ACTOR and acted and not is_all and _is_a_foe(company, wanted.against):
        return all_of([each for each in players if each not in acted])  # "the other two bite him as well"
    was_a_players = any(scene.actor and all(map(company.is_a_player, scene.people)) for scene in company.scenes[:1])
    is_a_fight = intent_of(company.table, company.command).slot_as(Role.OPPONENT)
    if was_a_players and kind == "rest" and wanted.role is Role.ACTOR and not is_a_fight:
        foes = []  # "and the others", after one player's check
    elif group := groups.last_group(company, pool):
        return groups.members_meant(company, group.name, reference.kind, wanted)
    last = _last_spoken_of(company, "same", pool, wanted)
    if is_plural:
        seen = company.fitting([each for scene in company.scenes[:1] for each in company.seen(scene, pool)], wanted)
        sides = [company.side(seen, players=True), company.side(seen, players=False)]
        if all(sides) and wanted.is_harmless and foes[1:] and "which" in company.command.said.casefold():
            return all_of(foes)
        if kind != "they" and not foes[1:] and (wanted.is_hostile or not foes) and not sides[0][1:]:
            if company.is_a_player(wanted.against):
                return []  # nobody's friends are guessed to turn on them
            seen = company.side(pool, players=True)  # the only ones there are several of
            if kind == "both" and seen[2:]:
                return []
        elif all(sides) and wanted.is_hostile:
            return []
        people = seen if seen[1:] or kind == "they" else foes
        if people[1:] and not (kind == "they" and wanted.is_hostile):
            return all_of(people)
        return one_of(each for each in last if not (each.is_player and wanted.is_hostile))
    if kind in ("other", "rest", "next"):
        are_players = bool(last) and last[0].is_player and not foes
        if are_players and kind != "rest" and len(company.side(pool, players=True)) > 2:
            return []
        side = company.side(pool, players=are_players)
        others = [each for each in side if each not in last]
        if numbers:  # "the other two", "all three of them"
            return all_of(next((each for each in (others, side) if len(each) == int(numbers[0])), []))
        return (all_of if kind == "rest" else one_of)(others)
    if kind == "nth":
        return all_of([each for place, each in enumerate(foes, 1) if str(place) in numbers])
    return one_of(foes) if kind in ("last", "any") else []


def _is_a_foe(company: Company, name: str) -> bool:
    return bool(name) and not company.is_a_player(name)


def _brothers(company: Company) -> list[Figure]:
    """Those who share a last name with somebody just spoken of, whether or not they are in play yet."""
    names = {name for _, name in company.table.game.names(company.table.state)["who"] if " " in name}
    for scene in company.scenes[:SCENES_BACK]:
        families = {name.split()[-1] for name in scene.people if name in names and name.istitle()}
        if kin := sorted(name for name in names - {*scene.people} if name.split()[-1] in families):
            return [Figure(name, False, 1, 1) for name in kin]
    return []


def _speaker(company: Company, players: list[Figure], wanted: Wanted) -> list[Figure]:
    """The character being waited on, the only one claimed, or whoever spoke up last, until another player acts."""
    table, speaker = company.table, company.table.note(Speaker)
    if holder := [each for each in players if each.name == table.note(Holder).name]:
        return holder
    if table.exchange:
        scene = recent.scene_of(table, table.exchange)
        asked = table.question.who if isinstance(table.question, DiceQuestion) else scene.actor
        if waited_on := [each for each in company.seen(scene, players) if asked.startswith(each.name)]:
            return waited_on
    if just_named := [each for each in players if each.name in company.command.scene[:1]]:
        return just_named
    claimed = [each for each in players if each.name in table.claimed]
    if len(claimed or players) == 1:
        return claimed or players
    arrival = next((scene for scene in company.scenes if scene.is_an_arrival or scene.actor), None)
    if not claimed and wanted.role is Role.SUBJECT and arrival and arrival.is_an_arrival:
        new = company.seen(arrival, players)  # "I'll take Ink", from whoever has just made a character
        if len(new) == 1 and company.seen(company.scenes[0], players) == new:
            return new
    since = {scene.actor for scene in company.scenes if scene.entry > speaker.since}
    if speaker.name in table.claimed and not any(map(company.is_a_player, since - {speaker.name})):
        return rather(claimed, lambda each: each.name == speaker.name)
    moves = [scene for scene in company.scenes if scene.actor and (company.command.again or wanted.leans)]
    last = company.seen(moves[0], claimed or players) if moves else []
    return last if len(last) == 1 else claimed


def _last_spoken_of(company: Company, kind: str, pool: list[Figure], wanted: Wanted) -> list[Figure]:
    """If somebody else has been fought since this one's own opponent, either could be meant."""
    command = company.command
    pool = [each for each in pool if company.agrees(kind, each)]
    named = [each for each in map(company.figures.get, command.scene) if each and company.agrees(kind, each)]
    if named and not wanted.others and not any(each in pool for each in named):
        return []  # the line is about somebody who can't be in this slot
    own = _own_opponent(company, pool, wanted)
    if own and command.again and kind != "same":
        return own
    for back, scene in enumerate(company.scenes[: SCENES_BACK * (1 + wanted.is_hostile)]):
        seen = company.seen(scene, pool)
        if back and wanted.is_hostile:
            seen = [each for each in seen if each.health or not each.full_health]
        if wanted.role is Role.PATIENT and any(each.health < each.full_health for each in pool):
            seen = rather(seen, lambda each: company.is_likely(kind, each))
            seen = [each for each in seen if each.health < each.full_health]
        if not back and scene.people and company.figures.keys().isdisjoint(scene.people) and wanted.others:
            return []  # they have just left
        if not (back or seen) and scene.is_an_arrival and _is_one_who_fits(company, kind, scene) and not wanted.others:
            return []  # the newcomer is meant, and can't be in this slot
        is_a_newcomer = not back and scene.is_an_arrival and len(seen) == 1 and seen[0].name[0].isupper()
        if is_a_newcomer and wanted.against and not seen[0].members:
            return seen  # the GM's critters may fight each other
        have_fought = scene.actor and company.is_in(scene, wanted.against)
        is_the_last_move = scene.actor and not any(each.actor for each in company.scenes[:back])
        is_mended = command.slots.get("manner") == "correction" and wanted.role is Role.ACTOR
        if is_the_last_move and is_mended and (doer := [each for each in seen if each.name == scene.actor]):
            return doer  # "no, he's biting Doug"
        is_a_third_party = _is_a_foe(company, wanted.against) and is_the_last_move and not have_fought
        if is_a_third_party and (aimed_at := _aim_of_a_third_party(company, scene, seen)):
            return aimed_at
        if wanted.against and not have_fought:
            seen = [each for each in seen if each.is_player != company.is_a_player(wanted.against)]
        likely = seen if wanted.is_harmless else rather(seen, lambda each: company.is_likely(kind, each))
        if seen := company.fitting(likely, wanted):
            seen = _doer(company, seen, scene.actor) if command.again and wanted.role is Role.ACTOR else seen
            was_a_fight = scene.actor and len({*map(company.is_a_player, scene.people)}) > 1
            group = company.group_of(seen[0].name)
            was_a_fight = was_a_fight and {"too", "well"}.isdisjoint(words_of(command.said))  # "Pearl bites him too"
            seen += [each for each in own if each.health and was_a_fight and company.group_of(each.name) != group]
            named = [each for figure in dict.fromkeys(seen) for each in _as_named(company, figure)]
            return (hurt_among(named, "weakest") if "finish" in command.said.casefold() else []) or named
    return _only_enemy(company, pool, wanted)


def _aim_of_a_third_party(company: Company, scene: recent.Scene, seen: list[Figure]) -> list[Figure]:
    """One of the GM's who joins a fight may be on either side: "Harry bites him too", "Harry finishes him off"."""
    said = words_of(company.command.said)
    if "too" in said:
        return [each for each in seen if each.name != scene.actor]
    is_finishing = any(word.startswith("finish") for word in said)
    return seen if is_finishing and any(not each.is_player for each in hurt_among(seen, "weakest")) else []


def _is_one_who_fits(company: Company, kind: str, scene: recent.Scene) -> bool:
    figures = [company.figures[name] for name in scene.people if name in company.figures]
    return any(company.agrees(kind, each) and company.is_likely(kind, each) for each in figures)


def _as_before(company: Company, figures: list[Figure], wanted: Wanted) -> list[Figure]:
    return (_own_opponent(company, figures, wanted) if company.command.again else []) or figures


def _doer(company: Company, seen: list[Figure], actor: str) -> list[Figure]:
    """Whoever acted does it "again", and the other one does it "back"."""
    is_a_reply = not {"back", "retaliates"}.isdisjoint(company.command.said.casefold().split())
    return rather(seen, lambda each: (each is company.figures.get(actor)) != is_a_reply)


def _as_named(company: Company, figure: Figure) -> list[Figure]:
    if company.stands_alone(figure) or not figure.members:
        return [figure]
    return first_of_alike([company.figures[name] for name in figure.members if company.is_up(name)])


def _only_enemy(company: Company, pool: list[Figure], wanted: Wanted) -> list[Figure]:
    enemies = company.side(pool, players=not company.is_a_player(wanted.against)) if wanted.against else []
    return enemies if len(enemies) == 1 else []


def _own_opponent(company: Company, pool: list[Figure], wanted: Wanted) -> list[Figure]:
    return _fought(company, wanted.against, pool, wanted) if wanted.against else []


def _fought(company: Company, name: str, pool: list[Figure], wanted: Wanted) -> list[Figure]:
    """Whoever last had to do with the one named, or else with any player."""
    for scene in company.scenes:
        if scene.actor and scene.people[1:] and (not name or company.is_in(scene, name)):
            seen = [each for each in company.seen(scene, pool) if each.name != name]
            if seen:
                return (
                    company.fitting(seen, wanted) if wanted.against else rather(seen, lambda each: not each.is_player)
                )
    return []
