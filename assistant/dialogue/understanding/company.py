"""Everybody whom a command's references could mean, and the scenes that they were lately in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import recent
from assistant.dialogue.understanding.intents import intent_of
from assistant.dialogue.understanding.recent import Scene
from assistant.rules.game import Figure
from assistant.rules.intents import Role
from assistant.rules.names import is_plural
from assistant.rules.references import Reference, reference_in

Choices = list[tuple[str, ...]]
"""Each thing that could be meant, which is one person or several together."""

SCENES_BACK = 3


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

    @property
    def is_one_opponent(self) -> bool:
        return self.role in (Role.OPPONENT, Role.RIVAL) and not self.takes_several

    @property
    def against(self) -> str:
        """The other party to a fight, if that is known."""
        return self.others[0] if self.is_hostile and self.others else ""


class Company:
    def __init__(self, table: Table, command: Command) -> None:
        self.table, self.command = table, command

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """Somebody who has only been spoken of can be meant too, though nothing else counts them as in play.

        A fight would show the table somebody unmet, so in the GM's view they must be named in the line itself.
        """
        is_a_fight = intent_of(self.table, self.command).slot_as(Role.OPPONENT, Role.RIVAL)
        hidden = self.table.game.unmet(self.table.state) if is_a_fight and self.table.audience == "gm" else ()
        spoken_of = (*self.command.scene, *(name for name in recent.mentioned(self.table).people if name not in hidden))
        absent = {name: Figure(name, False, 0, 0) for name in spoken_of if name != "*" and not reference_in(name)}
        present = self.table.game.figures(self.table.state)
        return absent | {name: figure for figure in present for name in (*figure.aliases, figure.name)}

    @cached_property
    def scenes(self) -> list[Scene]:
        named = [group.of if (group := reference_in(name)) else name for name in self.command.scene]
        return list(recent.scenes(self.table, named))

    def pool(self, reference: Reference, wanted: Wanted) -> list[Figure]:
        """Those who could be in the slot."""
        names = self.table.game.names(self.table.state)
        listed = [*names.get(reference.among, names["who"]), *names.get("absent", ())]
        allowed = {group.of if (group := reference_in(value)) else value for _, value in listed}
        taken = {self.figures[name].name for name in (*wanted.others, *wanted.beside) if name in self.figures}
        figures = dict.fromkeys(self.figures.values())
        return [each for each in figures if each.name in allowed and not taken & {each.name, *each.members}]

    def side(self, pool: Sequence[Figure], *, players: bool) -> list[Figure]:
        return [each for each in pool if each.is_player == players and each.health and self.stands_alone(each)]

    def seen(self, scene: Scene, pool: Sequence[Figure]) -> list[Figure]:
        return [each for each in dict.fromkeys(map(self.figures.get, scene.people)) if each and each in pool]

    def is_in(self, scene: Scene, name: str) -> bool:
        return name in self.figures and self.figures[name] in map(self.figures.get, scene.people)

    def is_a_player(self, name: str) -> bool:
        return name == "*" or (name in self.figures and self.figures[name].is_player)

    def is_up(self, name: str) -> bool:
        return name in self.figures and self.figures[name].health > 0

    def group_of(self, name: str) -> str:
        figure = self.figures.get(name)
        return (figure.group or figure.name) if figure else name

    def stands_alone(self, figure: Figure) -> bool:
        """Whether it is what a move would name: a group that rolls as one, or a member of one that doesn't."""
        group = self.figures.get(figure.group)
        return not (group.as_one if group else figure.members and not figure.as_one)

    def agrees(self, kind: str, figure: Figure) -> bool:
        pronoun = self.table.note(recent.Pronouns).used.get(figure.name) or figure.pronoun
        is_no_woman = figure.members or figure.group or is_plural(figure.name) or pronoun == "it"
        if kind == "she" and is_no_woman and not figure.is_player and pronoun != "she":
            return False
        return {kind, pronoun} != {"he", "she"} and not (kind == "it" and (figure.is_player or figure.pronoun == "she"))

    def is_likely(self, kind: str, figure: Figure) -> bool:
        is_many = bool(figure.members) or is_plural(figure.name)
        return {
            "he": not is_many and figure.pronoun != "it",
            "she": not is_many and (figure.is_player or figure.pronoun == "she"),
            "they": is_many or not figure.is_player,
            "gm": not figure.is_player,
            "party": figure.is_player,
            "me": figure.name in self.table.claimed if self.table.claimed else figure.is_player,
        }.get(kind, True)

    def fitting(self, figures: list[Figure], wanted: Wanted) -> list[Figure]:
        """An enemy for a fight, somebody hurt for healing, and no player for an exit, if any of them is."""
        if self.command.intent == "remove":
            return rather(figures, lambda each: not each.is_player)
        if wanted.against:
            return rather(figures, lambda each: each.is_player != self.is_a_player(wanted.against))
        return rather(figures, lambda each: each.health < each.full_health) if wanted.role is Role.PATIENT else figures


def rather(figures: list[Figure], test: Callable[[Figure], bool]) -> list[Figure]:
    return list(filter(test, figures)) or figures


def first_of_alike(figures: list[Figure]) -> list[Figure]:
    """Nobody cares which of three unhurt nippers it is."""
    are_alike = all(figure.group for figure in figures) and len({(each.group, each.health) for each in figures}) == 1
    return figures[:1] if are_alike else figures


def hurt_among(figures: Sequence[Figure], kind: str) -> list[Figure]:
    hurt = [each for each in figures if 0 < each.health < each.full_health and not each.members]
    return [each for each in hurt if kind != "weakest" or each.health == min(other.health for other in hurt)]


def one_of(figures: Iterable[Figure]) -> Choices:
    return [(figure.name,) for figure in figures]


def all_of(figures: Sequence[Figure]) -> Choices:
    return [tuple(figure.name for figure in figures)] if figures else []
