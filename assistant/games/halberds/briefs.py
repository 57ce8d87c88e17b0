"""The rules, spells and opponents, retold for a referee who has not opened the book."""

from assistant.games.halberds import roster
from assistant.games.halberds.sheet_replies import entry_of
from assistant.games.halberds.spells import ABILITIES, HOW_IT_WORKS, SPELLS
from assistant.games.halberds.state import World
from assistant.rules.intents import Subject, Thing
from assistant.rules.wording import listed, sentences

RULES = {
    "rolls": "The player and the referee each roll two dice and add their bonus. The higher total wins.",
    "bonuses": "A player adds one for each occupation, skill and ability that applies. The referee adds none for thugs, one for dangerous foes, two for trained ones, three for bosses, and less at a weak spot.",
    "ties": "On a tie nobody is hurt, and something new and unexpected happens. The referee says what.",
    "hits": "The loser takes one hit for a difference of one or two, two for three or four, and three for five or more.",
    "conditions": "At two hits you have taken a beating. At one you are injured and can do nothing strenuous. At zero you are down, at the enemy's mercy.",
    "armor": "Light armor gives one more hit, heavy armor two, and a shield one. Any of them stops spells. Heavy armor or a shield also stops sneaking, climbing, running and swimming.",
    "initiative": "Whoever acts first has it. Land a hit and you keep it, and pick who's next. It passes when the defenders roll higher.",
    "characters": "A character is a name, an occupation, a skill and a special ability, with three hits. Say new character, and I'll guide you.",
    "learning": "There are no levels or experience points. After a game night, the referee may give one character a new skill or ability that fits what happened.",
    "healing": "A night's rest restores anyone who is standing, and a week anyone who is down. Otherwise the referee gives hits back.",
    "spells": "Spells on the willing just work. On the unwilling, the difference says how well. Damaging ones are attacks, and against area spells every target rolls.",
    "groups": "A group rolls once, and hits on it spill from one member to the next. Name a member, like the second guard, to hit only that one.",
    "death": "An optional table, rolled at zero hits and on each later hit. Two is death; three, a fatal wound; four, a lost limb; five or six, a broken bone; seven or eight, unconscious; nine, stunned; ten, knocked down; eleven, nothing; twelve, one hit back.",
    "credit": "Just Halberds is by Alex Schroeder, who gave it to the public domain.",
}  # fmt: skip


def explain_spell(world: World, spell: Thing = "") -> str:
    if not spell:
        return f"The spells are {listed(SPELLS)}."
    if entry := SPELLS.get(spell):
        return sentences(
            f"{spell}: {entry.text}", HOW_IT_WORKS[entry.kind], "It is learned as a reward" * entry.powerful
        )
    return sentences(f"{spell}: {ABILITIES.get(spell, 'It adds one to any roll where it applies.')}")


def explain_kind(world: World, kind: Subject = "") -> str:
    if not kind:
        return f"I know {listed(each.plural for each in roster.kinds(world).values())}. You may also make one up."
    found = roster.kind_called(world, kind) or roster.foe(world, kind).group.kind
    return sentences(f"{found.name}: {entry_of(found)}")
