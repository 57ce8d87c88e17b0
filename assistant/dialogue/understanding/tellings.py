"""Free talk that a question invites, such as the telling of a spell."""

from dataclasses import replace

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import QUESTIONS
from assistant.dialogue.understanding import offers
from assistant.dialogue.understanding.drafts import Draft
from assistant.dialogue.understanding.intents import changes_anything, is_a_move
from assistant.language import clauses
from assistant.language.clauses import Clause
from assistant.language.line import Line

_SHORTEST_TELLING = 3


def with_a_telling(table: Table, line: Line, draft: Draft | None) -> Draft | None:
    """Some questions invite free talk, as a spell invites its telling. What isn't plainly a command is then that."""
    kind = QUESTIONS[type(table.question)] if table.question else None
    if not (kind and (intent := kind.talk)):
        return draft

    def is_talk(start: int, end: int) -> bool:
        small = ("determiners", "auxiliaries", "interjections", "joiners")
        telling_words = sum(
            not (line.word(at).isdigit() or any(line.has(at, each) for each in small)) for at in range(start, end)
        )
        is_about_the_box = any(line.has(at, "never_told") for at in range(start, end))
        is_about_the_box |= not start and (line.has(0, "regrets") or (table.has(Query) and line.opening > 0))
        return (
            telling_words >= _SHORTEST_TELLING and not is_about_the_box and not clauses.is_a_question(line, start, end)
        )

    def telling(start: int, end: int) -> tuple[Command, Clause]:
        return Command(intent, {"telling": line.text_of(start, end)}), Clause("command", start, end)

    if draft and not (draft.unused or draft.told or draft.is_colorful or _is_a_loose_move(table, draft)):
        return draft
    if draft and draft.unused and draft.commands[0][0].when and not all(each.when for each, _ in draft.commands):
        answers = tuple(pair for pair in draft.commands if pair[0].when)  # "give me the key, I'm going to heal him"
        after = answers[-1][1].end
        if line.is_after_a_pause(after) and all(start >= after for start, _ in draft.unused):
            return Draft((telling(after, len(line.words)), *answers), ((0, len(line.words)),), is_free_text=True)
    if draft and _has_moved_on(table, line, draft):
        return draft
    if draft and all(command.when or not changes_anything(table, command) for command, _ in draft.commands):
        rest = offers.merged(line, draft.unused + draft.told)
        if draft.commands[-1][0].intent == "pick_cubes" and rest and _is_a_list(line, *rest[-1]):
            return replace(draft, unused=tuple(rest))  # "the tent, the lock and the sleepy one" goes on picking
        if len(rest) == 1 and is_talk(*rest[0]) and all(map(line.is_an_edge, rest[0])) and _is_spoken_to(line, draft):
            return replace(draft, commands=(telling(*rest[0]), *draft.commands), unused=(), is_free_text=True)
        if not draft.unused and not draft.told:
            return draft
    size = len(line.words)
    return (
        Draft((telling(0, size),), ((0, size),), is_free_text=True)
        if is_talk(0, size) and kind.invites_talk(table) and _goes_on_telling(table, line)
        else draft
    )


def _goes_on_telling(table: Table, line: Line) -> bool:
    """Once the spell is told, more talk belongs to it only if it speaks of a cube."""
    is_told = bool(table.exchange and table.exchange.slots.get("telling"))
    return not is_told or any(any(line.entries_at("cube_here", at)) for at in range(len(line.words)))


def _has_moved_on(table: Table, line: Line, draft: Draft) -> bool:
    """A move is never kept as talk if it has a number in it, or if the spell has been told already."""
    if not any(changes_anything(table, command) and not command.when for command, _ in draft.commands):
        return False
    has_a_number = any(line.number_at(at) is not None for at in range(len(line.words)))
    is_told = bool(table.exchange and table.exchange.slots.get("telling"))
    is_undo = draft.commands[0][0].intent == "undo"
    return (has_a_number or is_told or is_undo) and offers.is_most_of(line, draft)


def _is_a_list(line: Line, start: int, end: int) -> bool:
    if end < len(line.words) and not line.is_a_sentence(0, end):
        return True  # "I'll have the sleepy one, the star and the bridge"
    is_listed = line.word(start + line.has(start, "joiners")) == "the"
    places = (at for at in range(start, end) if not line.is_a_noun(at))
    return is_listed and not any(line.has(at, "verbs", "auxiliaries", "key_words", "prepositions") for at in places)


def _is_a_loose_move(table: Table, draft: Draft) -> bool:
    return draft.is_free_text and any(is_a_move(table, c.intent) and c.intent != "note" for c, _ in draft.commands)


def _is_spoken_to(line: Line, draft: Draft) -> bool:
    """A cube's name in a telling is no pick, unless the line opens with it and pauses."""
    if draft.used[0][0] == 0 and line.is_after_a_pause(draft.used[-1][1]):
        return True
    return all(end - start > 1 or start not in line.named for start, end in draft.used) and any(
        at not in line.named and not line.has(at, "determiners", "joiners")
        for stretch in draft.used
        for at in range(*stretch)
    )
