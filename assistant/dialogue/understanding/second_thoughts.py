"""Other ways to take a line that was not understood as it stood."""

from assistant.dialogue.secrecy.known import as_known
from assistant.dialogue.table import Table
from assistant.dialogue.understanding import amending
from assistant.dialogue.understanding.context import vocabulary_for
from assistant.dialogue.understanding.decision import Decision, best_draft, decide
from assistant.dialogue.understanding.drafts import Draft
from assistant.dialogue.understanding.intents import changes_anything, intent_of, may_be_offered
from assistant.language import mending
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
    name, with_a_name = mending.with_a_known_name(text, vocabulary)
    if name and _names_one_more(table, text, with_a_name):
        return Decision(remark=f"I don't know {name}. Say who's playing to hear the names, or new character to add one")
    return None


def _names_one_more(table: Table, text: str, with_a_name: str) -> bool:
    vocabulary = vocabulary_for(table)
    drafts = [best_draft(table, Line(each, vocabulary)) for each in (text, with_a_name)]
    return bool(drafts[1] and not (drafts[1].unused or drafts[1].told) and len(drafts[1].commands) == 1) and not (
        drafts[0] and drafts[1] and len(_people_in(table, drafts[0])) > 1
    )


def _people_in(table: Table, draft: Draft) -> list[str]:
    command = draft.commands[0][0]
    return [slot for slot in intent_of(table, command).slots_as(Role.ACTOR, Role.OPPONENT) if slot in command.slots]
