"""Notes that the table keeps with its game. Any state with `notes` and the GM's `secret_notes` can have them."""

from dataclasses import replace
from typing import Any

from assistant.rules.game import Asks, MenuItem, Outcome, Reply
from assistant.rules.intents import intent
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, sentences, spoken

_SMALL_WORDS = frozenset({"the", "and", "our", "his", "her", "its", "that", "this", "their"})
NOTES_TO_PICK = ("Remember this moment", "We stopped here", "Ask the GM about this")
MENU = (
    MenuItem("Make a note", "note", (Asks("text", "Which note?", "stock_note"),)),
    MenuItem("Read the notes", "read_notes"),
    MenuItem("Forget the last note", "forget_note"),
)
_MOST_NOTES, _NOTES_READ = 100, 8


@intent(verbatim=True)
def note(state: Any, ask: Ask, text: str, unseen: bool = False) -> Outcome[Any]:
    kept = state.secret_notes if unseen else state.notes
    if len(kept) >= _MOST_NOTES:
        raise Refusal(f"I keep at most {spoken(_MOST_NOTES)} notes. Say: forget the last note.")
    if text.casefold().strip(" .!?") in ("that", "this", "it", "of that", "of it"):
        raise Refusal("Say the note itself, as in: note that the door is locked.")
    text = sentences(" ".join(text.split()))
    return Outcome(_with(state, (*kept, text), unseen), [Reply(f"Noted: {text}", label="note")])


def forget_note(state: Any, ask: Ask, about: str = "", unseen: bool = False) -> Outcome[Any]:
    if not (kept := state.secret_notes if unseen else state.notes):
        raise Refusal("There are no notes.")
    places = [place for place, text in enumerate(kept) if _is_about(text, about)]
    if not places or (about and places[1:]):
        raise Refusal(f"I have {counted(len(places), 'note') if places else 'no note'} about that, so nothing changes.")
    rest = (*kept[: places[-1]], *kept[places[-1] + 1 :])
    return Outcome(_with(state, rest, unseen), [Reply(f"Forgotten: {kept[places[-1]]}")])


def _is_about(text: str, about: str) -> bool:
    asked = [word for word in about.casefold().split() if len(word) > 2 and word not in _SMALL_WORDS]
    return any(word.removesuffix("s") in text.casefold() for word in asked or [about.casefold()])


def _with(state: Any, notes: tuple[str, ...], unseen: bool) -> Any:
    return replace(state, secret_notes=notes) if unseen else replace(state, notes=notes)


def for_players(state: Any) -> Any:
    return _with(state, (), unseen=True) if state.secret_notes else state


def read_notes(state: Any, about: str = "", every: bool = False) -> str:
    every_note = (*state.notes, *(f"Secret: {text}" for text in state.secret_notes))
    found = [text for text in every_note if _is_about(text, about)]
    if len(found) > _NOTES_READ and not every:
        return sentences(f"The last {spoken(_NOTES_READ)} of {counted(len(found), 'note')}", *found[-_NOTES_READ:])
    return sentences(*found) or ("I have no note of that." if about else "There are no notes.")
