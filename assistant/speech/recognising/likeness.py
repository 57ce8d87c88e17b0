"""How alike two pronunciations are, and spellings of an unknown word from words that a model knows."""

from collections.abc import Callable, Iterable, Mapping

from assistant.speech.recognising.pronunciation import Phones, dictionary, pronounce

_KINDS = (
    "P B", "T D", "K G", "F V TH DH", "S Z", "SH ZH CH JH", "M N NG", "L", "R", "W", "Y", "HH",
    "AA AO AH AE EH IH UH", "IY EY", "UW OW", "AY OY", "AW", "ER",
)  # fmt: skip
_KIND = {phone: chr(97 + number) for number, kind in enumerate(_KINDS) for phone in kind.split()}
_LONGEST_PHONES = 24
_EACH_WORD, _LOST_SOUND = 0.45, 1.0


def distance(one: Phones, other: Phones) -> float:
    """The number of sounds that differ, where a sound of the same kind, such as P for B, counts as half."""
    above = [float(length) for length in range(len(other) + 1)]
    for mine in one:
        row = [above[0] + 1]
        for place, theirs in enumerate(other):
            swap = 0 if mine == theirs else 0.5 if _KIND[mine] == _KIND[theirs] else 1
            row.append(min(above[place] + swap, above[place + 1] + 1, row[-1] + 1))
        above = row
    return above[-1]


def sounds_of(words: Iterable[str], ways: Mapping[str, list[Phones]]) -> Phones:
    return tuple(phone for word in words for phones in ways[word][:1] for phone in phones)


def sound_alikes(words: Iterable[str], knows: Callable[[str], bool]) -> dict[str, tuple[str, ...]]:
    """For each word that has one, the known words that sound most like it: "frog lings" for "froglings"."""
    sounds = {word: ways[0] for word, ways in pronounce(words).items() if ways and len(ways[0]) <= _LONGEST_PHONES}
    pieces: dict[str, list[tuple[str, Phones]]] = {
        _outline(phones[start:end]): []
        for phones in sounds.values()
        for end in range(len(phones) + 1)
        for start in range(end)
    }
    for word, text in dictionary() if pieces else ():
        phones = tuple(text.split())
        if (outline := _outline(phones)) in pieces and word.isalpha() and knows(word):
            pieces[outline].append((word, phones))
    return {word: spelling for word, phones in sounds.items() if (spelling := _spell(phones, pieces))}


def _outline(phones: Phones) -> str:
    return "".join([_KIND[phone] for phone in phones])


def _spell(phones: Phones, pieces: Mapping[str, list[tuple[str, Phones]]]) -> tuple[str, ...]:
    best: list[tuple[float, tuple[str, ...]]] = [(0, ())]
    for end in range(1, len(phones) + 1):
        options = [(best[-1][0] + _LOST_SOUND, best[-1][1])]
        for start, (cost, spelling) in enumerate(best):
            for word, its in pieces[_outline(phones[start:end])]:
                options.append((cost + _EACH_WORD + distance(its, phones[start:end]), (*spelling, word)))
        best.append(min(options))
    cost, spelling = best[-1]
    return spelling if cost <= _EACH_WORD + 0.4 * len(phones) else ()
