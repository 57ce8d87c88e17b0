"""Hands one command to whoever carries it out, and leaves the rest of its line in the queue."""

from dataclasses import replace

from assistant.dialogue import agenda, queries
from assistant.dialogue.moves import corrections, exchange
from assistant.dialogue.secrecy import confiding, known
from assistant.dialogue.spells import swapping
from assistant.dialogue.table import Command, Table
from assistant.dialogue.throws import by_camera, odds
from assistant.dialogue.topics import COMMANDS, LOOKUPS
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import amending, decision, doubts, recent, referents, secretly
from assistant.dialogue.understanding.context import Obeyed, vocabulary_for
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move, leans_on_others
from assistant.messages.play import Understood
from assistant.rules.game import Json
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.names import check_not_a_command
from assistant.rules.questions import ChoiceQuestion, NumberQuestion
from assistant.rules.references import reference_in
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed

_ANSWERS = ("answer_query", "answer_with_several", "dismiss_query")
_ABOUT_THE_QUERY = (*_ANSWERS, "overrule", "stop")


def obey_all(turn: Turn) -> None:
    """The turn's next command, and any that it leads to in the same step."""
    while command := turn.next_command:
        turn.next_command, unmade = None, turn.table.note(amending.Unmade).command
        turn.keep(amending.Unmade())
        if command.intent == "correct" and not turn.is_going_on:
            command = amending.mend_the_unmade(turn, command, unmade)
        if unmade and unmade.intent == command.intent and command.slots.get("manner") == "instead":
            command = replace(command, slots={slot: v for slot, v in command.slots.items() if slot != "manner"})
        is_about_somebody = command.intent != "correct" and intent_of(turn.table, command).slots_as(*PEOPLE)
        turn.keep(amending.Unmade(replace(command, then=()) if is_about_somebody else None))
        _obey(turn, command)
        if command.intent not in turn.table.game.lookups:
            turn.keep(amending.Unmade())


def _obey(turn: Turn, command: Command) -> None:
    if command.intent == "roll_again" and turn.table.note(queries.Query).options[1:] and not turn.is_going_on:
        turn.say(turn.table.note(queries.Query).prompt)  # "again" is for the move in question, not the one before
        return
    is_aside = not (command.then or changes_anything(turn.table, command))
    if turn.table.has(queries.Query) and not (is_aside or command.intent in _ABOUT_THE_QUERY or turn.is_going_on):
        queries.lapse(turn)
    asked = turn.table.note(queries.Query)
    rest, command = command.then, replace(command, then=())
    if asked.holds and command.intent in _ANSWERS:
        turn.emit(_understood(turn.table, command))
        COMMANDS[command.intent](turn, **command.slots)
        agenda.put_last(turn, rest)  # the line that was held up was said first
        return
    agenda.put_first(turn, rest)
    if command.when and not vocabulary_for(turn.table).situations.intersection(command.when):
        raise Refusal(f"I wasn't waiting for '{command.said}' any more.")
    if arrival := _arrival_for(turn.table, command):
        agenda.put_first(turn, [command])
        turn.do(arrival)
        return
    leans = leans_on_others(turn.table, command)
    settled = referents.resolve(turn.table, command) if leans else [replace(command, scene=())]
    meanings = [secretly.meant_for(each, command.audience) for each in settled]
    if command.intent == "answer_choice" and len(meanings) == 1 and meanings[0].then:
        meanings = [_for_all_of_them(turn.table, meanings[0])]
    if (
        turn.table.audience == "gm"
        and intent_of(turn.table, Command(command.intent)).for_the_table
        and not command.when
    ):
        turn.handed_over = command
    elif len(meanings) > 1:
        _ask_which(turn, meanings)
    elif leans and (question := doubts.after_a_miss(turn, command)):
        queries.confirm(turn, question, meanings[0])
    elif secretly.is_for_the_gm(turn.table, meanings[0]):
        turn.emit(_understood(turn.table, meanings[0]))
        is_a_roll = changes_anything(turn.table, command)
        confiding.hand_to_the_gm(turn, meanings[0], "Go on all the same?" if is_a_roll else "Say it aloud?")
    else:
        recent.learn_pronouns(turn, command, meanings[0])
        turn.keep(Obeyed(command.intent))
        try:
            _carry_out(turn, meanings[0])
        except Refusal:
            recent.mention(turn, recent.scene_of_command(turn.table, meanings[0]).people)
            raise
    if turn.table.note(queries.Query).options and turn.table.note(queries.Query) is not asked:
        queries.hold(turn, command)


def _arrival_for(table: Table, command: Command) -> Command | None:
    """With no nipper in play, "three nippers bite Pearl" first brings them in."""
    group = reference_in(command.slots.get(intent_of(table, command).slot_as(Role.ACTOR)))
    if not (group and group.of and "meet" in table.game.moves) or "manner" in command.slots or command.audience == "gm":
        return None
    kind, _, count = group.kind.partition(" ")
    is_here = any(figure.name == group.of for figure in table.game.figures(table.state))
    return Command("meet", {"who": group.of, "count": int(count)}) if kind == "some" and not is_here else None


def _for_all_of_them(table: Table, answers: Command) -> Command:
    """Several people in answer to "whom?" make the move again, with them all in it."""
    assert table.exchange and table.question
    move, key = Command(table.exchange.move, table.exchange.slots), table.question.key
    slot = next((slot for slot in intent_of(table, move).slots_as(*PEOPLE) if slot.startswith(key)), "")
    if not slot or table.exchange.answers:
        raise Refusal("One at a time, please.")
    names = [each.slots["choice"] for each in (answers, *answers.then)]
    return Command("drop_and", {"command": replace(move, slots=move.slots | {slot: names})})


def _understood(table: Table, command: Command) -> Understood:
    slots = dict(command.slots)
    manner = slots.pop("manner", "") if is_a_move(table, command.intent) else ""
    return Understood("odds" if manner in ("odds", "asked") else command.intent, slots)


def _with_its_sides(table: Table, slots: Json) -> str:
    """A yes to "Is that a bite?" would not show that the box has the two the wrong way round."""
    intent, question = intent_of(table, Command(slots["meant"])), str(slots["question"])
    actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
    are_named = all(isinstance(slots.get(slot), str) for slot in (actor, opponent))
    return (
        f"{question[:-1]} by {{{actor}}} on {{{opponent}}}?"
        if are_named and question.startswith("Is that a")
        else question
    )


def _carry_out(turn: Turn, command: Command) -> None:
    """The slot `manner` turns any move into a question about it, or into a correction of the last."""
    table, slots = turn.table, dict(command.slots)
    manner = slots.pop("manner", "") if command.intent != "ask_first" else ""
    if manner in ("odds", "asked") and not is_a_move(table, command.intent):
        raise Refusal("That was a question, so nothing changes.")
    turn.emit(_understood(table, command))
    if command.intent == "ask_first":
        slots["question"] = _with_its_sides(table, slots)
    plain = Command(command.intent, slots)
    if command.intent in table.game.lookups:
        _look_up(turn, (command, *command.then))
        return
    if manner in ("odds", "asked"):
        recent.mention(
            turn, recent.scene_of_command(table, plain).people, Command(command.intent, {**slots, "manner": "odds"})
        )
        _wonder(turn, plain, manner)
        return
    is_naming = command.intent == "answer_text" and table.question and table.question.key == "name"
    if name := slots.get("text") if is_naming else is_a_move(table, command.intent) and slots.get("name"):
        check_not_a_command(name, lambda text: decision.is_a_command(table, text))
    agenda.put_first(turn, command.then)
    if handler := COMMANDS.get(command.intent) or LOOKUPS.get(command.intent):
        with confiding.knowing(turn, command, is_a_look_up=command.intent in LOOKUPS.keys() - secretly.ABOUT_DICE):
            handler(turn, **slots)
    elif command.intent == "read_dice" and by_camera.read_for_question(turn):
        return
    elif manner == "instead" and corrections.is_somebody_elses(table, plain):
        options = [("in its place", replace(plain, slots=slots | {"manner": "correction"})), ("as well", plain)]
        queries.choose(turn, "That wasn't their move. In its place, or as well?", options)
    elif manner in ("correction", "instead") and _may_replace_the_last(table, plain):
        options = [("in its place", Command("undo", then=(plain,))), ("as well", plain)]
        queries.choose(turn, "In place of the last move, or as well?", options)
    elif (manner == "rethought" and corrections.is_somebody_elses(table, plain)) or not (
        manner and corrections.restate(turn, plain)
    ):
        _start_move(turn, plain)


def _may_replace_the_last(table: Table, command: Command) -> bool:
    """After "Pearl raises her Magic" or "Mira punches it", "no, she..." may be another kind of move in its place."""
    last, new = recent.scene_of(table, table.head), recent.scene_of_command(table, command)
    is_fresh = not (table.exchange or recent.mentioned(table).people or "it" in command.slots.values())
    is_theirs = new.actor == last.actor and (new.actor or (new.people and new.people == last.people))
    return is_fresh and command.intent != table.head.move and bool(is_theirs)


def _look_up(turn: Turn, commands: tuple[Command, ...]) -> None:
    table, first = turn.table, commands[0]
    state = table.state if first.audience == "aloud" else known.as_known(table).state
    for command in commands:
        turn.say(table.game.lookups[command.intent](state, **command.slots))
    recent.mention(turn, (name for each in commands for name in recent.scene_of_command(table, each).people), first)


def _wonder(turn: Turn, move: Command, manner: str) -> None:
    table = turn.table
    imagined = exchange.new_exchange(table, move)
    if manner == "asked" and intent_of(table, move).slot_as(Role.ACTOR) and secretly.has_secret_odds(table, move):
        queries.confirm(turn, f"Go ahead with {exchange.describe(table, imagined)}?", move)
        return
    if reason := exchange.refusal_of(table, move):
        raise Refusal(reason)
    if odds.are_known(table, imagined):
        odds.tell(turn, imagined)
        turn.keep(odds.Wondered(move, table.head.id) if manner == "odds" else odds.Wondered())
        if manner == "asked":
            queries.confirm(turn, "Roll it?", move)
        return
    if manner == "odds" and intent_of(table, move).slot_as(Role.ACTOR):
        queries.confirm(turn, f"Go ahead with {exchange.describe(table, imagined)}?", move)
        return
    people = recent.scene_of_command(table, move).people * (not intent_of(table, move).slot_as(Role.ACTOR))
    turn.say(*(table.game.lookups["how_is"](table.state, who=name) for name in people))
    turn.say("That was a question, so nothing changes")


def _start_move(turn: Turn, command: Command) -> None:
    """A move that asks nothing, such as a wound, need not cost anyone their spell. Any other would."""
    table = turn.table
    waiting, new = table.exchange, exchange.new_exchange(table, command)
    is_barely_begun = _is_barely_begun(table)
    if is_barely_begun and exchange.needs(table, new):
        exchange.abandon(turn)
    elif waiting and exchange.needs(table, new) is None:
        exchange.advance(turn, new)
        if is_barely_begun and len(table.game.figures(turn.table.state)) <= len(table.game.figures(table.state)):
            agenda.drop(turn, agenda.waiting(table))
            return  # they have moved on, unless this brings in whoever was being asked for
        turn.change(exchange=waiting, question=table.question)
        if exchange.still_needs(turn.table) and not _has_lost_somebody(table, turn.table):
            exchange.recheck(turn)
            turn.must_pose |= isinstance(table.question, NumberQuestion)  # or the next number would surprise them
            return
        turn.table, turn.words, turn.must_pose = table, [], False
    if swapping.may_stand(table) and not agenda.waiting(table):
        agenda.put_first(turn, [command])  # a GM who plays on has let the spell stand
        turn.do(Command("let_spell_stand"))
        return
    if waiting and not is_barely_begun and (waiting.answers or exchange.rehearse(table, waiting)[1].called):
        prompt = f"{exchange.describe(table, waiting)} is still open. Drop it and go on?"
        queries.confirm(turn, prompt, Command("drop_and", {"command": command}))
        return
    agenda.drop(turn, agenda.waiting(turn.table))
    exchange.advance(turn, new)
    if turn.table.exchange:
        agenda.make_wait(turn)


def _is_barely_begun(table: Table) -> bool:
    """Whether the open move is still asking who is in it, and so has nothing to lose."""
    waiting, question = table.exchange, table.question
    if not (waiting and isinstance(question, ChoiceQuestion) and question.among == "who"):
        return False
    return not (any(answer.throw for answer in waiting.answers) or exchange.rehearse(table, waiting)[1].called)


def _has_lost_somebody(before: Table, after: Table) -> bool:
    assert before.exchange
    were, are = (
        {name for each in t.game.figures(t.state) for name in (each.name, *each.aliases)} for t in (before, after)
    )
    return not (were - are).isdisjoint(recent.scene_of(before, before.exchange).people)


def _ask_which(turn: Turn, commands: list[Command]) -> None:
    """Asks about the first name in doubt. Any other doubt is asked about once that is settled."""
    doubts = [_names_in(command) for command in commands]
    for place in doubts[0] if len({command.intent for command in commands}) == 1 else ():
        names = list(dict.fromkeys(each.get(place, "") for each in doubts))
        if len(names) > 1 and all(names):
            groups = [[c for c, each in zip(commands, doubts, strict=True) if each[place] == name] for name in names]
            options = [replace(group[0], rivals=tuple(group[1:])) for group in groups]
            met = {name: each for name, each in zip(names, options, strict=True) if name not in known.unmet(turn.table)}
            if not met:
                turn.missed = True
                raise Refusal("I'm not sure who that is. Say the whole name.")
            turn.emit(Understood("ask_which", {"options": list(met)}))
            unlisted = [each for each in zip(names, options, strict=True) if each[0] not in met]
            which = "Which one:" if len(met) > 1 else "Do you mean"
            queries.choose(
                turn,
                f"{which} {listed(met, 'or')}?",
                list(met.items()),
                unlisted,
                is_among_people=bool(place and len(met) > 1),
            )
            return
    turn.missed = True
    raise Refusal("That could mean more than one thing. Say it another way.")


def _names_in(command: Command) -> dict[str, str]:
    """By slot. The `said` of a meaning tells whose dice it takes them for."""
    names = {slot: recent.each(value) for slot, value in sorted(command.slots.items())}
    return {"": command.said} | {slot: listed(map(str, each)) for slot, each in names.items() if _are_names(each)}


def _are_names(values: list[object]) -> bool:
    return all(isinstance(value, str) for value in values)
