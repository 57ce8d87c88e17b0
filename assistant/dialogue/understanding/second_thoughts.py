"""Other ways to take a line that was not understood as it stood."""

import itertools

from assistant.dialogue.secrecy.known import as_known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import amending
from assistant.dialogue.understanding.context import vocabulary_for
from assistant.dialogue.understanding.decision import Decision, best_draft, decide, line_of
from assistant.dialogue.understanding.drafts import Draft
from assistant.dialogue.understanding.intents import changes_anything, intent_of, may_be_offered
from assistant.language import clauses, mending
from assistant.language.line import Line
from assistant.language.parser import parse
from assistant.language.tokens import words_of
from assistant.rules.intents import Role


def second_thought(table: Table, text: str) -> Decision | None:
    """A line that would be a command but for a past tense, a typo or somebody who isn't there."""
    if restated := amending.of_the_last_move(table, text):
        return restated
    vocabulary = vocabulary_for(as_known(table))
    for mend in (mending.in_the_present, mending.without_typos):
        if (mended := mend(text, vocabulary)) != text and (decided := decide(table, mended)).command:
            is_denied = not vocabulary.grammar.words("negations").isdisjoint(words_of(text))
            if is_denied or decided.question or decided.remark or decided.is_free_text:
                continue
            if not (changes_anything(table, decided.command) or decided.command.then) and parse(mended, vocabulary):
                return decided
            if may_be_offered(table, decided.command):
                return Decision(decided.command, f"Did you mean: {mended.rstrip('.?!')}?")
    if answer := _a_question_within(table, text):
        return answer
    name, with_a_name = mending.with_a_known_name(text, vocabulary)
    if name and _names_one_more(table, text, with_a_name):
        return Decision(remark=f"I don't know {name}. Say who's playing to hear the names, or new character to add one")
    return None


def _a_question_within(table: Table, text: str) -> Decision | None:
    """ "I lost track there. Who's hurt, and how badly?" has one part that is a look-up, and nothing else to act on."""
    if "?" not in text:
        return None
    line = line_of(text, vocabulary_for(table))
    size, draft = len(line.words), best_draft(table, line)
    if draft and any(changes_anything(table, each) for each, _ in draft.commands):
        return None
    for start, end in itertools.pairwise([0, *filter(line.is_after_a_pause, range(1, size)), size]):
        rest = [*range(start), *range(end, size)]
        matters = any(at in line.named or line.number_at(at) is not None or line.word(at) == "if" for at in rest)
        if (
            rest
            and not matters
            and end - start > 2
            and line.has(line.first_word(start), "question_words", "auxiliaries")
        ):
            decided = decide(table, f"{line.text_of(start, end)}?")
            if decided.is_clean and decided.command and not changes_anything(table, decided.command):
                return decided
    return None


def from_the_notes(table: Table, text: str) -> Decision | None:
    """A question that the rules can't answer may be about something that the table has noted."""
    line = line_of(text, vocabulary_for(table))
    if not (line.words and "read_notes" in table.game.lookups and clauses.is_a_question(line, 0, len(line.words))):
        return None
    noted = {*words_of(" ".join(as_known(table).state.notes))}
    about = " ".join(word for at, word in enumerate(line.words) if word in noted and _may_be_a_subject(line, at))
    return Decision(Command("read_notes", {"about": about}), remark="From the notes") if about else None


def _may_be_a_subject(line: Line, at: int) -> bool:
    """A word of the game is none, and a name only in "what did Clark tell us?"."""
    if at in line.named:
        return at in line.in_people and not {"tell", "say"}.isdisjoint(line.words[at:])
    is_a_noun = line.is_a_noun(at) or line.word(at) not in line.grammar.classes_of
    return is_a_noun and len(line.word(at)) > 3 and not line.has(at, "key_words")


def _names_one_more(table: Table, text: str, with_a_name: str) -> bool:
    vocabulary = vocabulary_for(table)
    drafts = [best_draft(table, Line(each, vocabulary)) for each in (text, with_a_name)]
    return bool(drafts[1] and not (drafts[1].unused or drafts[1].told) and len(drafts[1].commands) == 1) and not (
        drafts[0] and drafts[1] and len(_people_in(table, drafts[0])) > 1
    )


def _people_in(table: Table, draft: Draft) -> list[str]:
    command = draft.commands[0][0]
    return [slot for slot in intent_of(table, command).slots_as(Role.ACTOR, Role.OPPONENT) if slot in command.slots]
