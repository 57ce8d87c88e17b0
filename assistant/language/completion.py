"""The words that can come next in a command."""

from assistant.language.grammar import said_as
from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import word_graph


def next_words(text: str, vocabulary: Vocabulary) -> list[str]:
    graph, state = word_graph(vocabulary), 0
    for word in said_as(text):
        if word not in graph.arcs[state]:
            return []
        state = graph.arcs[state][word]
    return list(graph.arcs[state])
