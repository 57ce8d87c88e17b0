"""Finds each fragment the command that it leans on: the one before it, the one after, or else the last move."""

from dataclasses import replace

from assistant.dialogue.table import Command
from assistant.dialogue.understanding import completing, fragments, recent, repetition
from assistant.dialogue.understanding.context import players_of
from assistant.dialogue.understanding.intents import changes_anything, intent_of
from assistant.dialogue.understanding.so_far import Misfit, SoFar
from assistant.language import story
from assistant.language.clauses import Clause
from assistant.language.parser import Parse
from assistant.rules.intents import Role
from assistant.rules.references import reference_in


def add(so_far: SoFar, command: Command, clause: Clause) -> None:
    """The fragments that were waiting must all fit it."""
    so_far.commands.append((command, clause))
    waiting, so_far.waiting, so_far.scene, so_far.told_of, so_far.object = so_far.waiting, [], (), "", ""
    if not all(join(so_far, parse, fragment) for parse, fragment in waiting):
        raise Misfit
    named = story.subject_of(so_far.line, so_far.line.first_word(clause.start), clause.end)
    is_named_in_passing = clause.parses and named in clause.parses[0].dropped  # "Boris lures it into the mud"
    if is_named_in_passing or command.slots.get("giver") == named != "":  # "Boris hands her the shield and runs"
        so_far.subject = named
    else:
        so_far.subject = completing.subject_after(so_far.table, so_far.commands[-1][0], so_far.subject)


def join(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """Whether the fragment fits the latest command. If so, it becomes part of it, or another like it."""
    return (_qualify if parse.intent == "qualify" else _do_likewise)(so_far, parse, clause)


def _qualify(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    places = (at for at, (each, _) in enumerate(so_far.commands) if parse.slots.get("of", "") in each.slots.values())
    place = max(places, default=-1) if "of" in parse.slots and not reference_in(parse.slots["of"]) else -1
    command, own = so_far.commands[place]
    if clause.start < own.start and "stand_in" in parse.slots:
        return False  # nobody steps in before the blow
    is_after_a_story = any(each.end == clause.start and not each.parses for each in so_far.cut.clauses)
    if so_far.line.word(clause.start) == "who" and is_after_a_story and not so_far.told_of:
        return False  # it is said of a stranger in the story
    parse = _with_its_owner(so_far, parse, clause)
    if command.intent == "roll_again" and "manner" not in parse.slots:
        command = fragments.last_deed(so_far.table) or command
    is_a_repeat = own.parses and own.parses[0].intent in ("likewise", "roll_again")
    if is_a_repeat and (
        "of" not in parse.slots or not intent_of(so_far.table, command).slot_as(Role.OPPONENT)
    ):  # "Pearl too, but easy"
        command = replace(command, slots={slot: v for slot, v in command.slots.items() if slot not in parse.slots})
    readings = (fragments.qualified(so_far.table, each, parse) for each in (command, *command.rivals))
    if joined := list(filter(None, readings)):
        so_far.commands[place] = (replace(joined[0], rivals=tuple(joined[1:])), own)
    return bool(joined)


def _do_likewise(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    command, own = so_far.commands[-1]
    if command.intent == "roll_again" and not command.slots.keys() - {"anything"}:
        command = fragments.last_deed(so_far.table) or command  # "Again! And Doug too!"
    is_after, is_again = clause.start > own.start, parse.slots.get("does") == "again"
    if not is_after and (is_again or not so_far.line.is_an_edge(clause.end)):
        return False
    actor = intent_of(so_far.table, command).slot_as(Role.ACTOR)
    if (
        not is_after
        and parse.slots.keys() <= {"stands", "does", "actor"}
        and repetition.is_a_pronoun(command.slots.get(actor))
    ):
        named = replace(command, slots=command.slots | {actor: parse.slots.get("actor", command.slots[actor])})
        so_far.commands[-1] = (named, own)  # "Boris does. He swings at the orc" is one blow
        return True
    if is_again and not intent_of(so_far.table, command).slot_as(Role.DICE):
        return False  # "I pick Mira and she does it again" repeats her own last move
    if another := fragments.another(so_far.table, command, parse):
        said = completing.said_in(so_far.line, clause)
        so_far.commands.insert(len(so_far.commands) - (not is_after), (replace(another, said=said), own))
    return bool(another)


def _with_its_owner(so_far: SoFar, parse: Parse, clause: Clause) -> Parse:
    """Whose bonus "he gets one less" is: that of whoever the story was about, and otherwise it is `in_doubt`."""
    before = next((each for each in so_far.cut.clauses if each.end == clause.start and each.parses), None)
    if (
        before
        and "of" in before.parses[0].slots
        and "of" not in parse.slots
        and not so_far.line.is_an_edge(clause.start)
    ):
        return replace(parse, slots=parse.slots | {"of": before.parses[0].slots["of"]})  # "Boris got six plus one"
    is_a_total = "attack_called" in parse.slots and "defence_called" not in parse.slots
    is_their_own = is_a_total or ("extra" in parse.slots and so_far.line.word(clause.start) == "with")
    is_their_own &= "of" not in parse.slots
    if is_their_own and (defender := completing.defender_of(so_far)):
        return replace(parse, slots=parse.slots | {"of": defender})
    is_explained = any(each.kind == "cause" and 0 <= clause.start - each.end < 2 for each in so_far.cut.clauses)
    if is_explained and so_far.told_of and "of" not in parse.slots and parse.slots.get("extra", 0) < 0:
        return replace(parse, slots=parse.slots | {"of": so_far.told_of})  # "she's tangled, so two dice off"
    if (owner := reference_in(parse.slots.get("of"))) is None:
        return parse
    if owner.kind in ("both", "all") and so_far.commands[1:]:
        raise Misfit
    if so_far.told_of and repetition.is_a_pronoun(str(owner)) and not reference_in(so_far.told_of):
        return replace(parse, slots=parse.slots | {"of": so_far.told_of})
    if not so_far.commands or (owner.kind == "me" and parse.slots["of"] in so_far.commands[-1][0].slots.values()):
        return parse
    command, own = so_far.commands[-1]
    intent = intent_of(so_far.table, command)
    actor, opponent = (command.slots.get(intent.slot_as(role)) for role in (Role.ACTOR, Role.OPPONENT))
    if str(actor).startswith(("@it|", "@me|")) and owner.kind in ("he", "she") and isinstance(opponent, str):
        return replace(parse, slots=parse.slots | {"of": opponent})  # "it swings at Boris, he rolled nine"
    numbers = [value for slot, value in parse.slots.items() if type(value) is int and "_called" not in slot]
    between = so_far.line.words[min(own.end, clause.start - 1) : clause.start + 1]
    is_against = "but" in between or min(numbers, default=1) < 1
    is_in_doubt = numbers and "attack_total" not in parse.slots and (is_against or owner.kind == "me")
    return replace(parse, slots=parse.slots | {"in_doubt": True}) if is_in_doubt else parse


def on_the_last_move(so_far: SoFar) -> bool:
    """Makes a command of fragments that found none in their line. Returns whether it changes a roll unbidden."""
    table, line, places = so_far.table, so_far.line, range(len(so_far.line.words))
    parses = [_with_its_owner(so_far, *fragment) for fragment in so_far.waiting]
    whole = replace(so_far.waiting[0][1], end=so_far.waiting[-1][1].end, parses=())
    is_marked = parses[0].slots.get("manner") in ("correction", "rethought")
    is_meant = is_marked or any(
        line.has(at, "regrets") and (line.word(at) != "no" or at <= line.opening) for at in places
    )
    is_repeated = not is_meant and any(completing.says_again(line, at) for at in places)
    if is_repeated and _is_about_another(so_far, *line.spoken_of()):
        raise Misfit
    if is_repeated and not so_far.commands and (deed := fragments.last_deed(table)):
        add(so_far, deed, whole)  # "once more, and I rolled a nine"
        return False
    owners = [parse.slots.get("of") for parse in parses if "attack_called" in parse.slots]
    newcomers = [name for name in owners if _is_about_another(so_far, name)]
    if newcomers and not (is_meant or so_far.commands or table.exchange) and (deed := fragments.last_deed(table)):
        likewise = Parse("likewise", {"actor": newcomers[0]})  # "Sharky got nine", after Pearl's check
        if not intent_of(table, deed).slot_as(Role.OPPONENT) and (theirs := fragments.another(table, deed, likewise)):
            add(so_far, theirs, whole)
            return False
    changes = [parse for parse in parses[is_marked:] if parse.slots != {"manner": "instead"}]
    is_meant |= len(changes) < len(parses[is_marked:])
    command = fragments.amendment(table, changes)
    if command is None or any(changes_anything(table, other) for other, _ in so_far.commands):
        raise Misfit
    if (_is_about_another(so_far, so_far.told_of) and not command.sides) or (
        not is_meant and _is_about_the_next(so_far, command)
    ):
        raise Misfit
    so_far.commands.append((command, whole))
    names_somebody = not command.slots.keys().isdisjoint(("stand_in", "unguarded"))
    is_unbidden = not (is_meant or table.exchange) or _is_about_another(so_far, *line.spoken_of())
    is_unbidden &= not fragments.offered_roll(table)  # it mends the move that was read back
    return command.intent == "correct" and is_unbidden and not names_somebody


def _is_about_another(so_far: SoFar, *names: object) -> bool:
    """ "Boris puts his shoulder to it, a hard one" is not about Wren's roll."""
    table = so_far.table
    others = players_of(table).difference(recent.scene_of(table, table.exchange or table.head).people)
    return any(isinstance(name, str) and name in others for name in names)


def _is_about_the_next(so_far: SoFar, command: Command) -> bool:
    told = (at for clause in so_far.cut.clauses if not clause.parses for at in range(clause.start, clause.end))
    return "keeps_guarding" in command.slots or any(so_far.line.is_a_verb(at, "striving") for at in told)
