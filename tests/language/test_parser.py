import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.errors import Trouble
from assistant.language.compiler import load_grammar
from assistant.language.parser import parse
from assistant.language.tokens import words_of
from assistant.language.vocabulary import Vocabulary
from assistant.rules.wording import spoken

SENTENCES = """
skip_words: [please]
lists:
  size: {values: [small, {in: (big|large), out: large}]}
  count: {range: {from: 1, to: 5}}
intents:
  order:
    data:
      - sentences: ["{count} {size} cup[s] [of {drink:drinks+}]", "(hot;fresh) water"]
"""
VOCABULARY = Vocabulary(
    load_grammar([SENTENCES]), (("drink", (("tea", "tea"), ("green tea", "green"), ("green", "?"))),)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4d6-2", "4 d 6 minus 2"),
        ("2D6 + 1", "2 d 6 plus 1"),
        ("22-15", "22 to 15"),
        ("Twenty-two, fifteen", "22 15"),
        ("twenty, two", "20 2"),
        ("a hundred and five", "105"),
        ("Pearl\u2019s 2nd fire-bolt", "pearl second fire bolt"),
        ("What's Chloé got?", "what is chloe got"),
        ("2.5", "2 point 5"),
    ],
)
def test_tokens(text, words):
    assert " ".join(words_of(text)) == words


@given(st.integers(0, 999))
def test_a_spoken_number_reads_back(number):
    assert words_of(spoken(number)) == (str(number),)


@given(st.text(max_size=60))
def test_no_text_is_an_order(text):
    assert parse(text, VOCABULARY) == []


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("two big cups, please", {"count": 2, "size": "large"}),
        ("1 small cup of green tea and tea", {"count": 1, "size": "small", "drinks": ["green", "tea"]}),
        ("fresh hot water", {}),
    ],
)
def test_readings(text, slots):
    assert [reading.slots for reading in parse(text, VOCABULARY)] == [slots]


@pytest.mark.parametrize("text", ["six small cups", "two big", "two two big cups", "two big cups hot water", "please"])
def test_partial_doubled_and_mixed_phrases_are_refused(text):
    assert parse(text, VOCABULARY) == []


@pytest.mark.parametrize("document", ["a: [", "just words", "intents: {x: {data: [{sentences: ['<nope>']}]}}"])
def test_a_bad_file_of_sentences_is_named_as_such(document):
    with pytest.raises(Trouble, match="sentences"):
        load_grammar([document])
