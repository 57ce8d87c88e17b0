"""How a part of the dialogue plugs into `step`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.rules.game import by_name
from assistant.rules.intents import intent

Lists = Mapping[str, Iterable[tuple[str, object]]]


@dataclass(frozen=True)
class QuestionKind:
    """One kind of question. Templates for its answers require its `situation`.

    `prompt` words it without side effects. `pose` puts it, if that takes more than saying the prompt.
    `press` returns whether the button meant anything to it. `reminder` is a shorter prompt, for after a miss.
    Story told with an answer goes to the command `talk`, as does any line that is nothing else while it `invites_talk`.
    """

    situation: str
    prompt: Callable[[Table, Any], str]
    pose: Callable[[Turn, Any], None] | None = None
    press: Callable[[Turn, Any, Button], bool] | None = None
    reminder: Callable[[Table, Any], str] | None = None
    talk: str = ""
    invites_talk: Callable[[Table], bool] = lambda table: True


@dataclass(frozen=True)
class Topic:
    """`commands` are `(turn, **slots)` by intent; they may raise Refusal. `lookups` are the same, but change
    nothing. Those and its `questions` are always at hand. The rest is called only while the topic is awake: `during`
    one of those notes or questions, if it names any.

    `inputs` are keyed by class. `press` sees a button before the open question does, and `idle_press` after it; each
    returns whether it took the press. `lists` and `situations` feed the vocabulary. `prompt` says what the topic itself
    is waiting for, if anything. It is `interrupted` by another topic's intent, and `settle` ends each step.
    """

    commands: Mapping[str, Callable[..., None]] = field(default_factory=dict)
    lookups: Mapping[str, Callable[..., None]] = field(default_factory=dict)
    questions: Mapping[type, QuestionKind] = field(default_factory=dict)
    during: tuple[type, ...] = ()
    inputs: Mapping[type, Callable[[Turn, Any], None]] = field(default_factory=dict)
    press: Callable[[Turn, Button], bool] | None = None
    idle_press: Callable[[Turn, Button], bool] | None = None
    lists: Callable[[Table], Lists] | None = None
    situations: Callable[[Table], Iterable[str]] | None = None
    prompt: Callable[[Table], str] | None = None
    interrupted: Callable[[Turn, str], None] | None = None
    settle: Callable[[Turn], None] | None = None


def for_the_table(*commands: Callable[..., None]) -> dict[str, Callable[..., None]]:
    """By name, each declared to be `for_the_table`."""
    return by_name(*map(intent(for_the_table=True), commands))
