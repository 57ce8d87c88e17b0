"""The phrase list for Vosk, which keeps only the pairs of words in it."""

import math
from collections.abc import Mapping

from assistant.language.word_graph import EDGE, WordGraph

Phrase = tuple[str, ...]
_LONGEST = 16
_MOST_FOLLOWERS = 24
"""Vosk lets any listed word follow any other, so naming a word's rarer followers costs time and tells it little."""


def covering_phrases(graph: WordGraph) -> list[Phrase]:
    """Chains of the graph's pairs that hold every word, every opening and ending, and the likeliest pairs."""
    pairs, rank = graph.pairs, graph.commonness | {EDGE: math.inf}
    backwards: dict[str, list[str]] = {}
    for word, followers in pairs.items():
        for follower in followers:
            backwards.setdefault(follower, []).append(word)
    lead_in, lead_out = _shortest_chains(pairs), _shortest_chains(backwards)
    left = {word: sorted(pairs[word], key=rank.__getitem__)[-_MOST_FOLLOWERS if word else 0 :] for word in pairs}
    phrases = []
    for word, followers in left.items():
        while followers:
            chain = [*lead_in[word], followers.pop()]
            while chain[-1] != EDGE and left[chain[-1]] and len(chain) < _LONGEST:
                chain.append(left[chain[-1]].pop())
            phrases.append((*chain[:-1], *reversed(lead_out[chain[-1]])))
    return phrases


def _shortest_chains(pairs: Mapping[str, list[str]]) -> dict[str, Phrase]:
    chains: dict[str, Phrase] = {EDGE: ()}
    reached = [EDGE]
    for word in reached:
        for follower in pairs.get(word, ()):
            if follower not in chains:
                chains[follower] = (*chains[word], follower)
                reached.append(follower)
    return chains
