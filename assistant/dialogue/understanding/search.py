"""Whom one pronoun or description may mean."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from assistant.dialogue.speakers import Speaker
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import recent
from assistant.dialogue.understanding.recent import Scene
from assistant.rules.game import Figure
from assistant.rules.intents import Role
from assistant.rules.names import is_plural
from assistant.rules.questions import DiceQuestion
from assistant.rules.references import Reference, reference_in
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted

Choices = list[tuple[str, ...]]
"""Each thing that could be meant, which is one person or several together."""

_SCENES_BACK = 3
_MOST_OFFERED = 8


@dataclass(frozen=True)
class Wanted:
    """The slot to fill. `others` are in the command's other slots, and `beside` in this one.

    It `leans` on the last move if another of its slots does too.
    """

    role: Role
    others: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    is_hostile: bool = False
    takes_several: bool = False
    is_harmless: bool = False
    leans: bool = False


class Search:
    def __init__(self, table: Table, command: Command) -> None:
        self._table, self._command = table, command

    def find(self, reference: Reference, wanted: Wanted) -> Choices:
        kind, _, number = reference.kind.partition(" ")
        if kind == "these":
            names = tuple(reference.of.split("+"))
            up = tuple(name for name in names if name not in self._figures or self.is_up(name)) or names
            is_one = wanted.role in (Role.OPPONENT, Role.RIVAL) and not wanted.takes_several
            return [(name,) for name in up] if is_one else [up]
        if kind == "except":
            return _together(
                [
                    each
                    for each in self._pool(reference, wanted)
                    if each.is_player and each.health and each.name != reference.of
                ]
            )
        if kind == "fought":
            return _each(self._fought(number, reference, wanted))
        if reference.of:
            return self._in_group(self._figures.get(reference.of), reference, wanted)
        pool = self._pool(reference, wanted)
        players = [each for each in pool if each.is_player and each.health]
        foes = [each for each in pool if not each.is_player and each.health and self._stands_alone(each)]
        match kind:
            case "me":
                return _each(self._speaker(pool, wanted))
            case "party" if wanted.role in (Role.OPPONENT, Role.RIVAL) and not wanted.takes_several and players[1:]:
                return []
            case "party" | "everyone":
                return _together(players)
            case "foes":
                return _together(foes)
            case "boss":
                mightiest = max((each.might for each in foes), default=0)
                return _each(self._first_of_alike([each for each in foes if each.might == mightiest]))
            case "hurt" | "weakest":
                hurt = [each for each in pool if 0 < each.health < each.full_health and not each.members]
                return _each(_weakest(self._on_the_right_side(hurt, wanted), kind))
            case "foe":
                return _each(self._unnamed_opponent(pool, foes, wanted))
            case "he" | "she" | "it" | "same":
                return _each(self._last_spoken_of(kind, pool, foes, wanted))
        may_be_many = wanted.role is not Role.OPPONENT or wanted.takes_several or kind != "they"
        if kind in ("they", "all", "both") and may_be_many and (people := self._named_in_a_row(pool, wanted))[1:]:
            return _together(people[-2:] if kind == "both" else people)
        if group := self._last_group(pool):
            return self._in_group(group, reference, wanted)
        if kind in ("they", "all", "both"):
            people = self._seen(next(iter(self._scenes), Scene(())), pool)
            is_all = kind != "they" or not wanted.is_hostile
            people = self._on_the_right_side(people, wanted) if people[1:] or kind == "they" else foes
            if not (people[1:] and is_all):
                return _each(self._last_spoken_of("same", pool, foes, wanted))
            return _together(people)
        if kind in ("other", "rest", "next"):
            last = self._last_spoken_of("same", pool, foes, wanted)
            rest = [each for each in (players if last and last[0].is_player else foes) if each not in last]
            return _together(rest) if kind == "rest" else _each(rest)
        if kind == "nth":
            return _together([each for place, each in enumerate(foes, 1) if str(place) in number.split()])
        return _each(foes) if kind in ("last", "any") else []

    def anybody(self, reference: Reference | None, wanted: Wanted) -> Choices:
        """For the box to ask among, when nothing points to anyone."""
        assert reference
        pool = [each for each in self._pool(reference, wanted) if self._stands_alone(each) and each.full_health]
        pool = [each for each in pool if each.is_player] if reference.kind == "me" else pool
        if reference.kind not in ("me", "he", "she", "it", "same", "they") or not 0 < len(pool) <= _MOST_OFFERED:
            raise Refusal("I don't know who you mean. Say the name.")
        return _each([each for each in pool if self._agrees(reference.kind, each)] or pool)

    def sides_of(self, owner: str, actor: Sequence[str], opponent: Sequence[str]) -> list[bool]:
        """Whether the owner of some dice is the opponent: the likelier answer first, or both."""
        reference = reference_in(owner)
        if reference is None or reference.of:
            name = self._group_of(reference.of if reference else owner)
            sides = [any(self._group_of(each) == name for each in side) for side in (actor, opponent)]
            if all(sides) and reference is None:
                sides = [owner in actor, owner in opponent]
            if not any(sides) and (opponent or self.is_a_player(owner)):
                raise Refusal(f"{reference.of if reference else owner} is not part of this roll.")
            return [not sides[0]]
        pair = [
            self._figures.get(side[0]) or Figure(side[0], False, 1, 1) if side else None for side in (actor, opponent)
        ]
        fits = [each is not None and self._agrees(reference.kind, each) for each in pair]
        likely = [each is not None and self._is_likely(reference.kind, each) for each in pair]
        if reference.kind in ("gm", "they", "it") and not opponent:
            return [True]
        if reference.kind == "me" and self._command.intent != "correct":  # it may be the GM who speaks
            return [True, False] if likely == [False, True] else [False, True]
        for test in ([a and b for a, b in zip(fits, likely, strict=True)], fits):
            if test.count(True) == 1:
                return [test[1]]
        return [False, True]

    def is_a_player(self, name: str) -> bool:
        return name == "*" or (name in self._figures and self._figures[name].is_player)

    def is_up(self, name: str) -> bool:
        return name in self._figures and self._figures[name].health > 0

    @cached_property
    def _figures(self) -> dict[str, Figure]:
        """Somebody who has only been spoken of can be meant too, though nothing else counts them as in play."""
        spoken_of = (*self._command.scene, *self._table.note(recent.Mentioned).people)
        figures = self._table.game.figures(self._table.state)
        return {name: Figure(name, False, 0, 0) for name in spoken_of if name.strip("*") and not reference_in(name)} | {
            name: figure for figure in figures for name in (*figure.aliases, figure.name)
        }

    @cached_property
    def _scenes(self) -> list[Scene]:
        named = [group.of if (group := reference_in(name)) else name for name in self._command.scene]
        return list(recent.scenes(self._table, named))

    def _group_of(self, name: str) -> str:
        figure = self._figures.get(name)
        return (figure.group or figure.name) if figure else name

    def _pool(self, reference: Reference, wanted: Wanted) -> list[Figure]:
        names = self._table.game.names(self._table.state)
        listed = [*names.get(reference.among, names["who"]), *names.get("absent", ())]
        allowed = {group.of if (group := reference_in(value)) else value for _, value in listed}
        taken = {self._figures[name].name for name in (*wanted.others, *wanted.beside) if name in self._figures}
        figures = dict.fromkeys(self._figures.values())
        return [each for each in figures if each.name in allowed and not taken & {each.name, *each.members}]

    def _stands_alone(self, figure: Figure) -> bool:
        """Whether it is what a move would name: a group that rolls as one, or a member of one that doesn't."""
        group = self._figures.get(figure.group)
        return not (group.as_one if group else figure.members and not figure.as_one)

    def _seen(self, scene: Scene, pool: Sequence[Figure]) -> list[Figure]:
        return [each for each in dict.fromkeys(map(self._figures.get, scene.people)) if each and each in pool]

    def _agrees(self, kind: str, figure: Figure) -> bool:
        pronoun = self._table.note(recent.Pronouns).used.get(figure.name) or figure.pronoun
        return {kind, pronoun} != {"he", "she"} and not (kind == "it" and figure.is_player)

    def _is_likely(self, kind: str, figure: Figure) -> bool:
        is_many = bool(figure.members) or is_plural(figure.name)
        return {
            "he": not is_many,
            "she": not is_many and (figure.is_player or figure.pronoun == "she"),
            "it": not figure.is_player,
            "they": is_many or not figure.is_player,
            "gm": not figure.is_player,
            "party": figure.is_player,
            "me": figure.name in self._table.claimed if self._table.claimed else figure.is_player,
        }.get(kind, True)

    def _on_the_right_side(self, figures: list[Figure], wanted: Wanted) -> list[Figure]:
        if wanted.is_hostile and wanted.others:
            return _rather(figures, lambda each: each.is_player != self.is_a_player(wanted.others[0]))
        return _rather(figures, lambda each: each.health < each.full_health) if wanted.role is Role.PATIENT else figures

    def _speaker(self, pool: list[Figure], wanted: Wanted) -> list[Figure]:
        """The character being waited on, the only one claimed, or whoever spoke up last, until another player acts."""
        table, players = self._table, [each for each in pool if each.is_player]
        if table.exchange:
            scene = recent.scene_of(table, table.exchange)
            asked = table.question.who if isinstance(table.question, DiceQuestion) else scene.actor
            if waited_on := [each for each in players if each.name in scene.people and asked.startswith(each.name)]:
                return waited_on
        if just_now := [each for each in players if each.name in self._command.scene[:1]]:
            return just_now
        claimed = [each for each in players if each.name in table.claimed]
        if len(claimed or players) == 1:
            return claimed or players
        speaker = table.note(Speaker)
        since = (scene.actor for scene in self._scenes if scene.entry > speaker.since and self.is_a_player(scene.actor))
        if speaker.name in table.claimed and set(since) <= {speaker.name}:
            return [each for each in claimed if each.name == speaker.name] or claimed
        if self._command.again or wanted.leans:
            last = self._seen(next((scene for scene in self._scenes if scene.actor), Scene(())), claimed or players)
            if len(last) == 1:
                return last
        return claimed

    def _last_spoken_of(self, kind: str, pool: list[Figure], foes: list[Figure], wanted: Wanted) -> list[Figure]:
        pool = [each for each in pool if self._agrees(kind, each)]
        own = self._own_opponent(pool, wanted)
        if own and (self._command.again or kind == "same"):
            return own
        for scene in islice(self._scenes, _SCENES_BACK + 3 * wanted.is_hostile):
            seen = self._seen(scene, pool)
            if wanted.is_hostile and wanted.others and not self._is_in(scene, wanted.others):
                is_a_friend = self.is_a_player(wanted.others[0])
                enemies = [each for each in seen if each.is_player != is_a_friend]
                seen = enemies if enemies or foes else seen
            seen = self._on_the_right_side(_rather(seen, lambda each: self._is_likely(kind, each)), wanted)
            if self._command.again and wanted.role is Role.ACTOR:
                seen = self._doer(seen, scene)
            if seen:
                rivals = [
                    each
                    for each in own
                    if each.health and scene.actor and self._group_of(each.name) != self._group_of(seen[0].name)
                ]
                return [each for figure in dict.fromkeys(seen + rivals) for each in self._as_named(figure)]
        return self._only_enemy(pool, foes, wanted)

    def _doer(self, seen: list[Figure], scene: Scene) -> list[Figure]:
        """Whoever acted does it "again", and the other one does it "back"."""
        is_a_reply = not {"back", "retaliates"}.isdisjoint(self._command.said.casefold().split())
        return _rather(seen, lambda each: (each is self._figures.get(scene.actor)) != is_a_reply)

    def _as_named(self, figure: Figure) -> list[Figure]:
        if self._stands_alone(figure) or not figure.members:
            return [figure]
        return self._first_of_alike([self._figures[name] for name in figure.members])

    def _unnamed_opponent(self, pool: list[Figure], foes: list[Figure], wanted: Wanted) -> list[Figure]:
        own = self._own_opponent(pool, wanted) if self._command.again else []
        return own or self._only_enemy(pool, foes, wanted)

    def _only_enemy(self, pool: list[Figure], foes: list[Figure], wanted: Wanted) -> list[Figure]:
        if not (wanted.is_hostile and wanted.others):
            return []
        enemies = (
            foes if self.is_a_player(wanted.others[0]) else [each for each in pool if each.is_player and each.health]
        )
        return [each for each in enemies if each in pool] if len(enemies) == 1 else []

    def _own_opponent(self, pool: list[Figure], wanted: Wanted) -> list[Figure]:
        """Whoever the other party to this move last had to do with."""
        if not (wanted.is_hostile and wanted.others):
            return []
        shared = (
            self._seen(scene, pool) for scene in self._scenes if scene.actor and self._is_in(scene, wanted.others)
        )
        return self._on_the_right_side(next(filter(None, shared), []), wanted)

    def _is_in(self, scene: Scene, names: Iterable[str]) -> bool:
        there = {self._figures.get(name) for name in scene.people} - {None}
        return any(self._figures.get(name) in there for name in names)

    def _fought(self, name: str, reference: Reference, wanted: Wanted) -> list[Figure]:
        """Whoever last fought with the one named, or with any player."""
        pool = [
            each for each in self._pool(reference, wanted) if reference.of in ("", each.name, each.group, *each.aliases)
        ]
        for scene in self._scenes:
            if scene.actor and scene.people[1:] and (not name or self._is_in(scene, [name])):
                seen = [each for each in self._seen(scene, pool) if each.name != name]
                seen = (
                    self._on_the_right_side(seen, wanted)
                    if wanted.others
                    else _rather(seen, lambda each: not each.is_player)
                )
                if seen:
                    return seen
        return []

    def _named_in_a_row(self, pool: list[Figure], wanted: Wanted) -> list[Figure]:
        """Individuals of one side who were spoken of one after another, as "they" may gather them."""
        people: list[Figure] = []
        for scene in islice(self._scenes, _SCENES_BACK):
            seen = [each for each in self._seen(scene, pool) if each.health]
            seen = self._on_the_right_side(seen, wanted) if wanted.others else seen
            sides = {each.is_player for each in (*people, *seen)}
            if len(sides) > 1 or any(each.members or each.group or is_plural(each.name) for each in seen):
                break
            people = [*(each for each in seen if each not in people), *people]
        return people

    def _last_group(self, pool: list[Figure]) -> Figure | None:
        groups = [each for each in pool if each.members and each.health]
        for scene in islice(self._scenes, _SCENES_BACK):
            seen = [each for each in self._seen(scene, pool) if not each.is_player]
            if found := [group for group in groups if any(group.name in (each.name, each.group) for each in seen)]:
                return found[0]
            if seen and all(is_plural(each.name) for each in seen):
                return seen[0]
            if len(self._seen(scene, pool)) > 1 and not scene.actor:
                return None
        return groups[0] if len(groups) == 1 else None

    def _in_group(self, group: Figure | None, reference: Reference, wanted: Wanted) -> Choices:
        kind, _, digits = reference.kind.partition(" ")
        name, number = group.name if group else reference.of, int(digits.partition(" ")[0] or 0)
        if group is None or not group.members:
            if number > 1:
                raise Refusal(f"I don't have {name} counted one by one. First say: add {counted(number, name, name)}.")
            return [(name,)]
        members = [self._figures[each] for each in group.members if each not in wanted.others]
        standing = [each for each in members if each.health]
        is_one_roll = (
            group.as_one and wanted.role in (Role.ACTOR, Role.OPPONENT, Role.RIVAL) and not wanted.takes_several
        )
        is_whole = kind in ("they", "members", "all", "both")
        if (
            not standing
            or (is_whole and (group.as_one or wanted.is_harmless))
            or (is_one_roll and kind in ("some", "rest"))
        ):
            return [(name,)]
        if wanted.is_harmless and kind == "member":
            return [(name,)]
        lately = [each for scene in self._scenes for each in self._seen(scene, members)]
        fresh = [each for each in standing if each not in lately] or [
            each for each in standing if each not in lately[:1]
        ]
        if kind in ("all", "both") or (is_whole and (wanted.takes_several or wanted.role is not Role.OPPONENT)):
            return _together(standing)
        match kind:
            case "nth":
                picked = [each for each in members if each.name.rpartition(" ")[2] in digits.split()]
                return _together(picked) if len(picked) == len(set(digits.split())) else self._too_few(group)
            case "some":
                return (
                    _together([*fresh, *(each for each in standing if each not in fresh)][:number])
                    if number <= len(standing)
                    else self._too_few(group)
                )
            case "hurt" | "weakest":
                return _each(_weakest([each for each in standing if each.health < each.full_health], kind))
            case "rest":
                return _together(fresh)
            case "last":
                return _each(standing[-1:])
            case "other" | "next" | "any":
                return (
                    [(name,)]
                    if is_one_roll and not lately and all(each.health == each.full_health for each in standing)
                    else _each(self._first_of_alike(fresh or standing))
                )
        return _each([each for each in lately if each.health][:1] or self._first_of_alike(standing))

    def _too_few(self, group: Figure) -> Choices:
        standing = sum(map(self.is_up, group.members))
        raise Refusal(
            f"Of the {group.name} there {'is' if standing == 1 else 'are'} only {counted(standing, 'left', 'left')}."
        )

    @staticmethod
    def _first_of_alike(figures: list[Figure]) -> list[Figure]:
        """Nobody cares which of three unhurt nippers it is."""
        are_alike = all(
            each.group and (each.group, each.health) == (figures[0].group, figures[0].health) for each in figures
        )
        return figures[:1] if are_alike else figures


def _weakest(hurt: list[Figure], kind: str) -> list[Figure]:
    return [each for each in hurt if kind == "hurt" or each.health == min(other.health for other in hurt)]


def _rather(figures: list[Figure], test: Callable[[Figure], bool]) -> list[Figure]:
    return list(filter(test, figures)) or figures


def _each(figures: Iterable[Figure]) -> Choices:
    return [(figure.name,) for figure in figures]


def _together(figures: Sequence[Figure]) -> Choices:
    return [tuple(figure.name for figure in figures)] if figures else []
