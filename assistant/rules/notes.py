"""Notes that the table keeps with its game. Any state with a `notes` field can have them."""

from dataclasses import replace
from typing import Any

from assistant.rules.game import Asks, MenuItem, Outcome, Reply
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, sentences, spoken

NOTES_TO_PICK = ("Remember this moment", "We stopped here", "Ask the GM about this")
MENU = (
    MenuItem("Make a note", "note", (Asks("text", "Which note?", "stock_note"),)),
    MenuItem("Read the notes", "read_notes"),
    MenuItem("Forget the last note", "forget_note"),
)
_MOST_NOTES, _NOTES_READ = 100, 8


def note(state: Any, ask: Ask, text: str) -> Outcome[Any]:
    if len(state.notes) >= _MOST_NOTES:
        raise Refusal(f"I keep at most {spoken(_MOST_NOTES)} notes. Say: forget the last note.")
    text = sentences(" ".join(text.split()))
    return Outcome(replace(state, notes=(*state.notes, text)), [Reply(f"Noted: {text}", label="note")])


def forget_note(state: Any, ask: Ask) -> Outcome[Any]:
    if not state.notes:
        raise Refusal("There are no notes.")
    return Outcome(replace(state, notes=state.notes[:-1]), [Reply(f"Forgotten: {state.notes[-1]}")])


def read_notes(state: Any, about: str = "", every: bool = False) -> str:
    words = [word.removesuffix("s") for word in about.casefold().split() if len(word) > 3] or [about.casefold()]
    found = [text for text in state.notes if any(word in text.casefold() for word in words)]
    if len(found) > _NOTES_READ and not every:
        return sentences(f"The last {spoken(_NOTES_READ)} of {counted(len(found), 'note')}", *found[-_NOTES_READ:])
    return sentences(*found) or ("I have no note of that." if about else "There are no notes.")
