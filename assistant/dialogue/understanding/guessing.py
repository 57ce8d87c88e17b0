"""What the clause network makes of a line: a reading where the templates have none, or a second opinion."""

from dataclasses import replace

from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import offers, referents
from assistant.dialogue.understanding.context import vocabulary_for
from assistant.dialogue.understanding.decision import TALK, Decision, decide, line_of
from assistant.dialogue.understanding.intents import changes_anything, may_be_offered
from assistant.dialogue.understanding.second_thoughts import second_thought
from assistant.dialogue.understanding.secretly import unmarked
from assistant.language.restating import Restatement, restated

_SURE, _WORTH_ASKING, _WORTH_SECONDING = 0.85, 0.75, 0.5
_LONGEST_LINE = 60
_ALWAYS_ASKED = ("undo", "die", "lose", "try", "again")
_NEVER_A_TELLING = ("raise", "advance", "set_health", "end_fight")


def reconsidered(table: Table, text: str, decided: Decision, *, doubtful: bool) -> Decision:
    """A guess is acted on only if the line was not `doubtful`, so misheard speech gets a question at most."""
    if decided.command and not (decided.question or decided.remark or decided.command.intent == "ask_first"):
        return (decided.is_loose and _second_opinion(table, text, decided.command)) or decided
    is_answered = decided.command is not None and not decided.question
    mended = None if is_answered else second_thought(table, text)
    if mended and mended.command and not mended.question:
        return mended
    guess = _guess(table, text, decided.command, may_act=not doubtful)
    if guess and not (guess.question or guess.remark not in ("", TALK)):
        return decided if is_answered and decided.remark and not guess.command else guess
    return decided if is_answered else mended or guess or decided


def _second_opinion(table: Table, text: str, command: Command) -> Decision | None:
    """A rare wording or a telling can match what was never meant for the box: "there's a bear on your mug"."""
    whole = changes_anything(table, command) and _restatement(table, text)
    if not whole:
        return None
    sure = [clause.act for clause in whole.clauses if clause.sureness >= _SURE]
    acts = [clause.act for clause in whole.clauses]
    is_talk = "talk" in sure and {*acts} <= {"talk", "regret", "story"}
    if "telling" in command.slots and not command.then and not command.when:
        is_a_move = any(act in _NEVER_A_TELLING for act in sure)
        return Decision(remark=TALK) if is_talk else _guess(table, text, None, may_act=False) if is_a_move else None
    if command.when or not is_talk:
        return None
    return Decision(command, f"Is that for the game: {text.rstrip('.!?')}?")


def _restatement(table: Table, text: str, *, plainly: bool = False) -> Restatement | None:
    """The network knows the talk of games with fights, and no other."""
    line = line_of(text, vocabulary_for(table))
    if "attack" not in line.grammar.plain or not 0 < len(line.words) <= _LONGEST_LINE or unmarked(text) != text:
        return None
    players = frozenset(each.name for each in table.game.figures(table.state) if each.is_player)
    return restated(line, players, plainly=plainly)


def _guess(table: Table, text: str, offered: Command | None, *, may_act: bool) -> Decision | None:
    """Less sureness will do for what the templates would have `offered` too."""
    for plainly in (False, True):
        whole = _restatement(table, text, plainly=plainly)
        if whole is None or whole.sureness < _WORTH_SECONDING or not all(each.text for each in whole.sentences):
            return None
        if not whole.sentences:
            return Decision(remark=TALK) if whole.sureness >= _SURE else None
        if any(clause.act == "unreal" for clause in whole.clauses):
            return None
        decided = decide(table, whole.text)
        if (command := decided.command) and not (decided.question or decided.remark or command.intent == "ask_first"):
            is_seconded = offered is not None and offered.intent == command.intent
            if whole.sureness < _WORTH_ASKING and not is_seconded:
                return None
            if is_seconded and whole.rewords_a_blow and len(whole.clauses) == 1:
                return None  # the templates found the blow too, so the words that stopped them may say how it falls
            may_act = may_act and not (is_seconded and whole.rewords_a_blow)
            command = replace(command, scene=(*whole.scene, *command.scene))
            return _judged(table, text, whole, replace(decided, command=command), may_act=may_act)
    return None


def _judged(table: Table, text: str, whole: Restatement, decided: Decision, *, may_act: bool) -> Decision | None:
    """Only what is sure, and has lost nothing that could matter, is done unasked. The rest is read back whole."""
    command = decided.command
    assert command
    changing = [each for each in (command, *command.then) if changes_anything(table, each)]
    is_play = all(may_be_offered(table, each) for each in changing) or not any(
        each.is_as_said for each in whole.sentences
    )
    if not is_play or (decided.is_free_text and any(each.when for each in changing)):
        return None
    line = line_of(text, vocabulary_for(table))
    unknown = f"I don't know {offers.quoted(line, whole.left_out)}" * bool(whole.left_out)
    is_risky = any(each.clause.act in _ALWAYS_ASKED and not each.is_as_said for each in whole.sentences)
    is_risky |= table.question is not None and not command.when and not all(each.is_as_said for each in whole.sentences)
    is_a_guess = changing and (is_risky or unknown or whole.is_a_guess or decided.is_free_text)
    if may_act and whole.sureness >= _SURE and not is_a_guess:
        return Decision(command, remark=unknown)
    read_back = referents.by_name(table, line_of(whole.text, line.vocabulary), command)
    return Decision(
        command, f"I understood: {read_back}. {unknown}. Go on?" if unknown else f"Did you mean: {read_back}?"
    )
