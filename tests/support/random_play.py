"""Random sentences from whatever can be said at the moment."""

from assistant.dialogue.topics import vocabulary_of
from assistant.language.grammar import ANY
from assistant.language.nodes import Dice, FreeText, InOrder, Means, Name, Number, OneOf, Rare, Repeated, Words


class Unsayable(Exception):
    pass


def sentence(node, vocabulary, chance):
    match node:
        case Words():
            return list(node.said)
        case InOrder():
            return [word for part in node.parts for word in sentence(part, vocabulary, chance)]
        case OneOf():
            optional = any(isinstance(option, Words) and not option.said for option in node.options)
            return (
                [] if optional and chance.random() < 0.6 else sentence(chance.choice(node.options), vocabulary, chance)
            )
        case Means() | Rare() | Dice():
            return sentence(node.node, vocabulary, chance)
        case Repeated():
            return [word for _ in range(chance.choice((1, 1, 2))) for word in sentence(node.node, vocabulary, chance)]
        case Number():
            return [str(chance.choice(node.values[:13]))]
        case Name() if node.list_name.startswith(ANY):
            return [chance.choice(sorted(vocabulary.grammar.words(node.list_name.removeprefix(ANY))))]
        case Name() | FreeText():
            if entries := vocabulary.entries(node.list_name):
                return [chance.choice(entries)[0]]
            raise Unsayable


def random_line(table, chance, intents=None):
    """Mostly an answer when a question is open. `intents` limits the other commands."""
    vocabulary = vocabulary_of(table)
    answers = [template for template in vocabulary.templates if template.when]
    others = [template for template in vocabulary.templates if intents is None or template.intent in intents]
    while True:
        template = chance.choice(answers if answers and chance.random() < 0.7 else others)
        try:
            return " ".join(sentence(template.node, vocabulary, chance))
        except Unsayable:
            continue
