"""Loads hassil templates and compiles them into nodes. The only module that imports hassil.

Additions to plain hassil: a `verbs` section whose families become expansion rules; `{list:slot+}` for one
or more entries, `{list:-slot}` for a negated number and `{list:_}` for a value that is dropped; and a list
that no file defines is supplied in play.
"""

import itertools
import re
from collections.abc import Iterable
from typing import Any

import hassil
import yaml

from assistant.errors import Trouble
from assistant.language.grammar import Grammar, Template, phrase
from assistant.language.nodes import (
    FreeText,
    InOrder,
    Means,
    Name,
    Node,
    Number,
    OneOf,
    Repeated,
    Words,
)
from assistant.language.tokens import words_of
from assistant.language.verbs import family_template, forms, participle_template

_MAX_PERMUTED = 5
_SPLIT_WORD = re.compile(r"(?<![^\s(\[|;])([\w']+)\[([\w']+)\]")


def load_grammar(documents: Iterable[str], *, open_ranges: bool = False) -> Grammar:
    merged: dict[str, Any] = {"language": "en"}
    try:
        for document in documents:
            loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
            hassil.merge_dict(merged, yaml.load(document, loader))
        return _Compiler(merged).grammar(open_ranges)
    except yaml.YAMLError as error:
        raise Trouble(f"The sentences are not valid YAML: {' '.join(str(error).split())}") from error
    except Trouble:
        raise
    except Exception as error:  # hassil reports a bad file with assertions and errors of its own
        raise Trouble(f"The sentences are not hassil templates: {error!r}.") from error


class _Compiler:
    def __init__(self, source: dict[str, Any]) -> None:
        self._source = source
        self._rules: dict[str, str] = dict(source.get("expansion_rules", {}))
        for name, verbs in source.get("verbs", {}).items():
            self._rules |= {name: family_template(verbs), f"{name}_done": participle_template(verbs)}
        self._lists: dict[str, Any] = dict(source.get("lists", {}))
        self._compiled: dict[str, Node] = {}

    def grammar(self, open_ranges: bool) -> Grammar:
        templates = [
            template
            for intent, body in self._source["intents"].items()
            for block in body["data"]
            for template in self._templates(intent, block)
        ]
        filler = tuple(phrase(text) for text in self._source.get("skip_words", ()))
        minor, hedges = (self._words(key) for key in ("minor_words", "hedges"))
        key_words = frozenset(form for word in self._words("key_words") for form in forms(word))
        key_lists = frozenset(self._source.get("key_lists", ()))
        return Grammar(
            tuple(templates), filler, minor, hedges, key_words, key_lists, self._words("never_in_names"), open_ranges
        )

    def _words(self, key: str) -> frozenset[str]:
        return frozenset(words_of(" , ".join(self._source.get(key, ()))))

    def _templates(self, intent: str, block: dict[str, Any]) -> list[Template]:
        compiler = self
        if "expansion_rules" in block or "lists" in block:
            rules = self._rules | block.get("expansion_rules", {})
            compiler = _Compiler({"expansion_rules": rules, "lists": self._lists | block.get("lists", {})})
        when = block.get("requires_context", {}).get("when", ())
        situations = frozenset([when] if isinstance(when, str) else when)
        example = block.get("metadata", {}).get("example", "")
        return [
            Template(intent, compiler._parse(text), block.get("slots", {}), situations, text, example)
            for text in block["sentences"]
        ]

    def _parse(self, text: str) -> Node:
        if text not in self._compiled:
            whole_words = _SPLIT_WORD.sub(r"(\1|\1\2)", text)
            plain = not hassil.is_template(text)
            self._compiled[text] = phrase(text) if plain else self._node(hassil.parse_sentence(whole_words).expression)
        return self._compiled[text]

    def _node(self, expression: hassil.Expression) -> Node:
        if isinstance(expression, hassil.TextChunk):
            text = expression.text.strip()
            return self._compiled.get(text) or self._compiled.setdefault(text, phrase(text))
        if isinstance(expression, hassil.RuleReference):
            if expression.rule_name not in self._rules:
                raise Trouble(f"The sentences use a rule that they don't define: <{expression.rule_name}>.")
            return self._parse(self._rules[expression.rule_name])
        if isinstance(expression, hassil.ListReference):
            key = f"{{{expression.list_name}:{expression.slot_name}}}#"
            if key not in self._compiled:
                node = self._list(expression)
                self._compiled[key] = Repeated(node) if expression.slot_name.endswith("+") else node
            return self._compiled[key]
        assert isinstance(expression, hassil.Group)
        items = [self._node(item) for item in expression.items]
        if isinstance(expression, hassil.Alternative):
            return OneOf(tuple(items))
        parts = [item for item in items if not (isinstance(item, Words) and not item.tokens)]
        if isinstance(expression, hassil.Permutation):
            if len(parts) > _MAX_PERMUTED:
                raise Trouble(f"A template may shuffle at most {_MAX_PERMUTED} parts.")
            return OneOf(tuple(InOrder(order) for order in itertools.permutations(parts)))
        return parts[0] if len(parts) == 1 else InOrder(tuple(parts))

    def _list(self, reference: hassil.ListReference) -> Node:
        slot = reference.slot_name
        if inline := reference.get_inline_range():
            return Number(slot, range(inline[0], inline[1] + 1, inline[2]))
        definition = self._lists.get(reference.list_name)
        if definition is None:
            return Name(slot, reference.list_name)
        if definition.get("wildcard"):
            return FreeText(slot, reference.list_name, frozenset(definition.get("ends_at", ())))
        if span := definition.get("range"):
            return Number(slot, range(span["from"], span["to"] + 1, span.get("step", 1)))
        entries = [entry if isinstance(entry, dict) else {"in": entry, "out": entry} for entry in definition["values"]]
        return OneOf(tuple(Means(self._parse(str(entry["in"])), slot, entry["out"]) for entry in entries))
