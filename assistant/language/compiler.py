"""Loads hassil templates and compiles them into nodes. The only module that imports hassil.

Additions to plain hassil:
- A `verbs` section whose families become expansion rules, and `rare_verbs` that add to them.
- `{list:slot+}` for one or more entries, `{list:-slot}` for a negated number, `{list:_}` for a value that is dropped.
- A list's entry whose `out` is null, or [null], means the words as they were said.
- A list that no file defines is supplied in play. A wildcard may have `ends_at` and a `kind`.
- A list with `dice` takes a dice expression of some `kind`: see `dice.py`.
- A block's `rare` sentences, and rules whose names begin `rare_`, are understood but left out of the word graph.
- `verb_classes` and `word_classes` sort single words, and the rule `<word_CLASS>` takes any word of one.
- `asides`, `key_lists`, `people`, `plain` and `moves`, which `grammar.py` describes.
"""

import itertools
import re
from collections.abc import Iterable
from typing import Any

import hassil
import yaml

from assistant.errors import Trouble
from assistant.language.grammar import ANY, PAST, Entries, Grammar, KindOfMove, People, Template, phrase
from assistant.language.nodes import (
    Dice,
    FreeText,
    InOrder,
    Means,
    Name,
    Node,
    Number,
    OneOf,
    Rare,
    Repeated,
    Words,
)
from assistant.language.shapes import needs, words_in
from assistant.language.tokens import words_of
from assistant.language.verbs import all_forms, family_template, participle_template, spellings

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


def _classes(source: dict[str, Any]) -> dict[str, frozenset[str]]:
    classes = {
        name: frozenset(words_of(" , ".join(" ".join(texts).split())))
        for name, texts in source.get("word_classes", {}).items()
    }
    classes["key_words"] = frozenset(form for word in classes.get("key_words", ()) for form in all_forms(word))
    for name, texts in source.get("verb_classes", {}).items():
        present, past = zip(*map(spellings, " ".join(texts).split()), strict=True)
        classes |= {name: frozenset().union(*present), name + PAST: frozenset().union(*past)}
        classes["verbs"] = classes.get("verbs", frozenset()) | classes[name] | classes[name + PAST]
    return classes


def _people(source: dict[str, Any]) -> People:
    def entries(key: str) -> Entries:
        return tuple((said, kind) for kind, ways in source.get(key, {}).items() for said in ways)

    return People(
        frozenset(source.get("lists", ())),
        frozenset(source.get("possessive_lists", ())),
        entries("pronouns"),
        entries("possessives"),
        entries("describing"),
        entries("relative"),
        tuple((f"{said} {but}", kind) for said, kind in entries("excepting") for but in source["but_for"]),
        {slot: tuple(ways) for slot, ways in source.get("heard", {}).items()},
    )


class _Compiler:
    def __init__(self, source: dict[str, Any]) -> None:
        self._source = source
        self._rules: dict[str, str] = dict(source.get("expansion_rules", {}))
        for name, verbs in source.get("verbs", {}).items():
            self._rules |= {name: family_template(verbs), f"{name}_done": participle_template(verbs)}
        for name, verbs in source.get("rare_verbs", {}).items():
            for rule, template in ((name, family_template(verbs)), (f"{name}_done", participle_template(verbs))):
                self._rules[f"rare_{rule}"] = template
                self._rules[rule] = f"({self._rules[rule]}|<rare_{rule}>)" if rule in self._rules else f"<rare_{rule}>"
        self._lists: dict[str, Any] = dict(source.get("lists", {}))
        self._compiled: dict[str, Node] = {}
        self._groups: dict[tuple[type, tuple[Node, ...]], Node] = {}

    def grammar(self, open_ranges: bool) -> Grammar:
        templates = [
            template
            for intent, body in self._source["intents"].items()
            for block in body["data"]
            for template in self._templates(intent, block)
        ]
        filler = tuple(phrase(text) for text in self._source.get("skip_words", ()))
        classes = _classes(self._source)
        people = _people(self._source.get("people", {}))
        asides = tuple((text, None) for text in self._source.get("asides", ()))
        everyday = {"verbs", *(name + end for name in self._source.get("verb_classes", ()) for end in ("", PAST))}
        known = frozenset().union(
            *(words for name, words in classes.items() if name not in everyday),
            *(words_in(node) for node in (*filler, *(template.node for template in templates))),
            *(words_of(said) for said, _ in (*asides, *people.pronouns, *people.describing, *people.relative)),
        )
        key_lists = frozenset(self._source.get("key_lists", ()))
        plain = {act: tuple(wordings) for act, wordings in self._source.get("plain", {}).items()}
        moves = {
            intent: KindOfMove(noun, frozenset(acts.split()))
            for intent, (noun, acts) in self._source.get("moves", {}).items()
        }
        return Grammar(tuple(templates), filler, asides, classes, key_lists, people, known, plain, moves, open_ranges)

    def _templates(self, intent: str, block: dict[str, Any]) -> list[Template]:
        compiler = self
        if "expansion_rules" in block or "lists" in block:
            rules = self._rules | block.get("expansion_rules", {})
            compiler = _Compiler({"expansion_rules": rules, "lists": self._lists | block.get("lists", {})})
        when = block.get("requires_context", {}).get("when", ())
        situations = frozenset([when] if isinstance(when, str) else when)
        example, exact = (block.get("metadata", {}).get(key, "") for key in ("example", "exact"))
        return [
            Template(
                intent, node, block.get("slots", {}), situations, text, example, is_heard, bool(exact), needs(node)
            )
            for key, is_heard in (("sentences", True), ("rare", False))
            for text in block.get(key, ())
            for node in [compiler._parse(text)]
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
            if expression.rule_name.startswith(ANY) and expression.rule_name not in self._rules:
                return self._compiled.setdefault(f"<{expression.rule_name}>#", Name("_", expression.rule_name))
            if expression.rule_name not in self._rules:
                raise Trouble(f"The sentences use a rule that they don't define: <{expression.rule_name}>.")
            rule = self._parse(self._rules[expression.rule_name])
            is_rare = expression.rule_name.startswith("rare_")
            return self._compiled.setdefault(f"<{expression.rule_name}>#", Rare(rule)) if is_rare else rule
        if isinstance(expression, hassil.ListReference):
            key = f"{{{expression.list_name}:{expression.slot_name}}}#"
            if key not in self._compiled:
                node = self._list(expression)
                is_a_list = expression.slot_name.endswith("+") and not isinstance(node, FreeText)
                self._compiled[key] = Repeated(node) if is_a_list else node
            return self._compiled[key]
        assert isinstance(expression, hassil.Group)
        items = [self._node(item) for item in expression.items]
        if isinstance(expression, hassil.Alternative):
            return self._group(OneOf, items)
        parts = [item for item in items if not (isinstance(item, Words) and not item.tokens)]
        if isinstance(expression, hassil.Permutation):
            if len(parts) > _MAX_PERMUTED:
                raise Trouble(f"A template may shuffle at most {_MAX_PERMUTED} parts.")
            return self._group(OneOf, (self._group(InOrder, order) for order in itertools.permutations(parts)))
        return parts[0] if len(parts) == 1 else self._group(InOrder, parts)

    def _group(self, kind: type[OneOf | InOrder], nodes: Iterable[Node]) -> Node:
        """Templates that share a stretch share its node, so the parser matches it once."""
        children = tuple(nodes)
        return self._groups.setdefault((kind, children), kind(children))

    def _list(self, reference: hassil.ListReference) -> Node:
        slot = reference.slot_name
        if inline := reference.get_inline_range():
            return Number(slot, range(inline[0], inline[1] + 1, inline[2]))
        definition = self._lists.get(reference.list_name)
        if definition is None:
            return Name(slot, reference.list_name)
        if heard := definition.get("dice"):
            return Dice(self._parse(heard), slot, definition["kind"])
        if definition.get("wildcard"):
            return FreeText(
                slot, reference.list_name, frozenset(definition.get("ends_at", ())), definition.get("kind", "name")
            )
        if span := definition.get("range"):
            return Number(slot, range(span["from"], span["to"] + 1, span.get("step", 1)))
        entries = [entry if isinstance(entry, dict) else {"in": entry, "out": entry} for entry in definition["values"]]
        return OneOf(tuple(Means(self._parse(str(entry["in"])), slot, entry["out"]) for entry in entries))
