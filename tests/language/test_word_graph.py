import itertools
import random

import pytest

from assistant.dialogue.topics import vocabulary_of
from assistant.games import GAMES
from assistant.language.parser import parse
from assistant.language.word_graph import EDGE, word_graph
from assistant.speech.recognising.first_ear import Progress
from assistant.speech.recognising.readings import progress_of
from assistant.speech.recognising.vosk_phrases import covering_phrases
from tests.support.speaking import vocabulary_from

VOCABULARY = vocabulary_from(
    "{who} (bites|nips at) [the] {who:other} [again]",
    "heal {who:targets+}",
    "what's left",
    "who is up",
    "ask {nobody}",
    filler=["please", "could you"],
    who=["Pearl", "Big Al"],
)


def sentences(graph, longest, state=0, said=()):
    if graph.is_final(state):
        yield said
    for word in graph.next_words(state) if len(said) < longest else ():
        yield from sentences(graph, longest, graph.step(state, word), (*said, word))


def pairs_in(phrases):
    return {pair for words in phrases for pair in itertools.pairwise((EDGE, *words, EDGE))}


def test_holds_exactly_the_sentences_of_its_templates():
    assert {" ".join(words) for words in sentences(word_graph(VOCABULARY), 3)} == {
        "pearl bites pearl", "heal pearl", "heal big al", "heal pearl pearl",
        "what's left", "what is left", "who is up",
    }  # fmt: skip


def test_its_pairs_are_those_of_its_sentences_and_their_contractions():
    graph = word_graph(VOCABULARY)
    listed = {(word, follower) for word, followers in graph.pairs.items() for follower in followers}
    assert {pair for pair in listed if "'" not in "".join(pair)} == pairs_in(
        words for words in sentences(graph, 8) if "what's" not in words
    )
    assert {(EDGE, "who's"), ("who's", "up"), ("what's", "left")} <= listed


def test_vosks_phrases_hold_every_pair_and_no_other():
    pairs = word_graph(VOCABULARY).pairs
    assert pairs_in(covering_phrases(word_graph(VOCABULARY))) == {
        (word, follower) for word in pairs for follower in pairs[word]
    }


def test_a_missing_word_takes_its_whole_phrase_and_leaves_the_other_ways():
    graph = word_graph(VOCABULARY, frozenset({"nips", "al"}))
    assert not graph.words & {"nips", "at", "big", "al"}
    assert progress_of(["pearl", "bites", "pearl"], graph) is Progress.COULD_GO_ON


@pytest.mark.parametrize(
    ("said", "progress"),
    [
        ("", Progress.UNFINISHED),
        ("please", Progress.UNFINISHED),
        ("pearl bites", Progress.UNFINISHED),
        ("bites pearl", Progress.UNFINISHED),
        ("what's left could", Progress.UNFINISHED),
        ("could you heal pearl", Progress.COULD_GO_ON),
        ("who's up", Progress.COMPLETE),
        ("pearl please bites big al again please", Progress.COMPLETE),
    ],
)
def test_knows_how_far_a_command_has_got(said, progress):
    assert progress_of(said.split(), word_graph(VOCABULARY)) is progress


@pytest.mark.parametrize("game", GAMES)
def test_what_can_be_heard_can_be_parsed(play, game):
    vocabulary, chance, unparsed = vocabulary_of(play(game=game).loop.table), random.Random(0), []
    graph = word_graph(vocabulary)
    for _ in range(100):
        state, words = 0, []
        while not (graph.is_final(state) and (chance.random() < 0.5 or not graph.next_words(state))):
            words.append(chance.choice(graph.next_words(state)))
            state = graph.step(state, words[-1])
        unparsed += [words] * (not parse(" ".join(words), vocabulary))
    # Two numbers side by side can read as one, as in "twenty three".
    assert len(unparsed) <= 3, unparsed


def test_vosks_phrases_for_a_whole_game_leave_out_no_word(play):
    graph = word_graph(vocabulary_of(play().loop.table))
    assert {word for phrase in covering_phrases(graph) for word in phrase} == graph.pairs.keys() - {EDGE}


def test_what_is_written_first_counts_as_likelier_than_what_is_last_or_optional():
    commonness = word_graph(VOCABULARY).commonness
    assert commonness["bites"] > commonness["nips"] > commonness["again"]
