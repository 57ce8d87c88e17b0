"""What the clause network makes of a line: a reading where the templates have none, or a second opinion."""

from dataclasses import replace

from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import doubts, offers, referents
from assistant.dialogue.understanding.context import players_of, vocabulary_for
from assistant.dialogue.understanding.decision import TALK, Decision, decide, line_of
from assistant.dialogue.understanding.intents import changes_anything, may_be_offered
from assistant.dialogue.understanding.second_thoughts import from_the_notes, second_thought
from assistant.dialogue.understanding.secretly import unmarked
from assistant.language.line import Line
from assistant.language.restating import Restatement, restated
from assistant.language.tagging import ROLLS, tagged

_SURE, _WORTH_ASKING, _WORTH_SECONDING = 0.85, 0.75, 0.5
_LONGEST_LINE = 60
_ALWAYS_ASKED = ("undo", "die", "lose", "try", "again")
_ANSWERS = frozenset({"yes", "no", "pick", "swap", "done", "let_stand", "rolled"})
_NEVER_A_TELLING = ("raise", "advance", "set_health", "end_fight", "swap", "let_stand", "done", "pick")


def reconsidered(table: Table, text: str, decided: Decision, *, doubtful: bool) -> Decision:
    """A guess is acted on only if the line was not `doubtful`, so misheard speech gets a question at most."""
    if decided.is_clean:
        return _second_opinion(table, text, decided)
    is_answered = decided.command is not None and not decided.question
    if decided.command is None and (noted := from_the_notes(table, text)):
        return noted
    mended = None if is_answered else second_thought(table, text)
    if mended and mended.command and not mended.question:
        return mended
    guess = _guess(table, text, decided.command, may_act=not doubtful)
    if guess and not (guess.question or guess.remark not in ("", TALK) or _is_rightly_doubted(table, decided)):
        is_news = guess.command and not (decided.command and decided.command.intent == guess.command.intent)
        return decided if is_answered and not is_news else guess
    if guess and guess.command and decided.command and decided.question and guess.question.endswith("Go on?"):
        return decided if decided.command.intent == guess.command.intent else guess  # the templates kept its own words
    if guess and guess.command and decided.command and len(decided.command.then) > len(guess.command.then):
        return decided  # the network took a command for story
    if guess and guess.command and decided.command and "meant" in decided.command.slots:
        return decided if decided.command.slots["meant"] == guess.command.intent else guess
    return decided if is_answered else mended or guess or decided


def _is_rightly_doubted(table: Table, decided: Decision) -> bool:
    """A template that doubts a coming or going, or a move with no second opinion, knows better than the network."""
    meant = decided.command.slots.get("meant", "") if decided.command else ""
    kind = table.grammar.moves.get(meant)
    return bool(meant) and (kind is None or not kind.acts.isdisjoint(("arrive", "leave")))


def _second_opinion(table: Table, text: str, decided: Decision) -> Decision:
    """A rare wording or a telling can match what was never meant for the box: "there's a bear on your mug"."""
    draft, command, line = decided.loose, decided.command, _line_for_the_network(table, text)
    if not (draft and command and line and any(changes_anything(table, each) for each, _ in draft.commands)):
        return decided
    opinion = tagged(line, players_of(table))
    sure = [clause.act for clause in opinion if clause.sureness >= _SURE]
    is_talk = "talk" in sure and {clause.act for clause in opinion} <= {"talk", "regret", "story"}
    if "telling" in command.slots and not command.then and not command.when:
        guess = _guess(table, text, None, may_act=False) if any(act in _NEVER_A_TELLING for act in sure) else None
        return Decision(remark=TALK) if is_talk else guess or decided
    if command.when:
        return decided
    is_a_sheet = command.intent in {*table.game.moves, "claim"} - line.grammar.moves.keys()  # it knows few of those
    if is_talk and (draft.told or draft.is_colorful or not is_a_sheet):
        return Decision(command, f"Is that for the game: {text.rstrip('.!?')}?")
    draft = doubts.checked(table, line, draft, opinion)
    return replace(
        decided, command=draft.whole(), question=offers.of_a_part(table, line, draft) if draft.unused else ""
    )


def _line_for_the_network(table: Table, text: str) -> Line | None:
    """It knows the talk of games with fights, and no other."""
    line = line_of(text, vocabulary_for(table))
    is_fit = "attack" in line.grammar.plain and 0 < len(line.words) <= _LONGEST_LINE and unmarked(text) == text
    return line if is_fit else None


def _guess(table: Table, text: str, offered: Command | None, *, may_act: bool) -> Decision | None:
    """Less sureness will do for what the templates would have `offered` too."""
    if (line := _line_for_the_network(table, text)) is None:
        return None
    for plainly in (False, True):
        whole = restated(line, players_of(table), plainly=plainly)
        if whole.sureness < _WORTH_SECONDING or "unreal" in whole.acts:
            return None
        if not whole.sentences:
            return Decision(remark=TALK) if whole.sureness >= _SURE and "state" not in whole.acts else None
        if any(each.clause.act == "leave" and each.roles.get("who") in players_of(table) for each in whole.sentences):
            return None  # a player who runs off is still in the game
        decided = decide(table, whole.text) if all(each.text for each in whole.sentences) else Decision()
        if decided.command and decided.is_clean:
            is_seconded = offered is not None and offered.intent == decided.command.intent
            # If the templates found the same blow, the words that stopped them may say how it falls.
            may_be_qualified = is_seconded and not whole.reworded.isdisjoint((*ROLLS, "wound", "heal"))
            if (whole.sureness < _WORTH_ASKING and not is_seconded) or (may_be_qualified and not whole.clauses[1:]):
                return None
            return _judged(table, text, whole, decided, may_act=may_act and not may_be_qualified)
    return None


def _judged(table: Table, text: str, whole: Restatement, decided: Decision, *, may_act: bool) -> Decision | None:
    """Only what is sure, and has lost nothing that could matter, is done unasked. The rest is read back whole."""
    assert decided.command
    command = replace(decided.command, scene=(*whole.scene, *decided.command.scene))
    changing = [each for each in (command, *command.then) if changes_anything(table, each)]
    is_play = all(may_be_offered(table, each) for each in changing) or all(each.is_reworded for each in whole.sentences)
    if not is_play or (decided.is_free_text and any(each.when for each in changing)):
        return None
    line = line_of(text, vocabulary_for(table))
    if command.intent in ("answer_query", "dismiss_query") and not command.then:
        is_plain = not any(line.is_loaded(at) and line.word(at) != "no" for at in range(len(line.words)))
        return Decision(command) if may_act and is_plain and whole.sureness >= _SURE else None
    unknown = f"I don't know {offers.quoted(line, whole.lost.left_out)}" * bool(whole.lost.left_out)
    is_an_answer = command.when and _ANSWERS.issuperset(whole.reworded)
    is_risky = (
        (table.question and whole.reworded and not is_an_answer)
        or decided.is_free_text
        or not whole.reworded.isdisjoint(_ALWAYS_ASKED)
    )
    is_sure_enough = whole.sureness >= _SURE or not (changing or unknown)  # an answer says what it is about
    if unknown and command.slots.get("manner") == "odds":
        return None  # the odds would be those of another roll
    if may_act and is_sure_enough and not (changing and (is_risky or unknown or whole.lost.is_a_guess)):
        return Decision(command, remark=unknown)
    if unknown and (not changing or command.intent == "correct"):  # what was left out may be the move itself
        return None
    move = referents.by_name(table, line_of(whole.text, line.vocabulary), command)
    return Decision(command, f"I understood: {move}. {unknown}. Go on?" if unknown else f"Did you mean: {move}?")
