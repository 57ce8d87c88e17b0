"""Which words are mere color: those that can go without changing what a command does.

"Sharky bites poor Flounder savagely on the tail" loses an adjective, an adverb and a place. Color is known by its
word class or its grammar, and never holds a number, a name, a negation or a word of the rules.
"""

from assistant.language.line import Line, Skip

UNUSED = 300
_MINOR, _ADVERB, _COLOR, _THEN = 4, 8, 12, 12
_BETWEEN = 40
_LONGEST_PHRASE = 6
_ENDS_A_PHRASE = ("joiners", "subjects", "subordinators", "prepositions", "auxiliaries")


def skips(line: Line) -> list[list[Skip]]:
    """What may be passed over from each place. A word that is not color may be too, but it is then `unused`."""
    found = []
    for at, word in enumerate(line.words):
        # In "Doug bites Pearl, then she bites back" there are two moves.
        here = [Skip(at + 1, _THEN)] if word == "then" and not line.is_an_edge(at - 1) else [*line.filler[at]]
        if word in ("and", "so") and at and _opens_a_clause(line, at + 1 + line.has(at + 1, "determiners")):
            is_inside = not (line.is_an_edge(at - 1) and line.filler[at - 1]) and at > line.opening
            here = [Skip(at + 1, _BETWEEN)] if is_inside else here
        if is_minor(line, at) and not (line.has(at, "adjectives") and line.has(at + 1, "thrown")):
            here.append(Skip(at + 1, _MINOR, "minor"))
        elif is_an_adverb(line, at):
            here.append(Skip(at + 1, _ADVERB, "minor"))
        elif _is_an_adjective(line, at):
            here.append(Skip(at + 1, _COLOR, "color"))
        elif not line.is_loaded(at):
            here.append(Skip(at + 1, UNUSED, "unused"))
        here += [Skip(end, _COLOR * (end - at), "color") for end in (*_phrase_ends(line, at), *_inset(line, at))]
        here += [Skip(end, _MINOR, "minor") for end in line.asides_at(at)]
        found.append(here)
    return found


def _is_a_lone_again(line: Line, at: int) -> bool:
    return line.word(at) == "again" and line.is_a_sentence(at, at + 1)


def is_minor(line: Line, at: int) -> bool:
    if _is_a_lone_again(line, at):
        return False
    if line.word(at) in ("that", "this", "those") and line.word(at + 1) == "too":
        return False
    if _is_mere_grammar(line, at):
        return True
    if line.word(at) == "of":  # "two of his traits"
        return line.word(at - 1).isdigit() and line.word(at + 1) in ("his", "her", "my", "their")
    if line.word(at) in ("each", "both"):  # "Mira and Boris each get one"
        return line.word(at - 1) in ("we", "they", "you", "them", "us") or (
            at - 1 in line.in_people and "and" in line.words[:at][-4:]
        )
    if line.word(at) == "only":  # "only takes one"
        return any(line.number_at(at + step) is not None for step in (1, 2))
    if line.word(at) in ("a", "an") and line.has(at - 1, "auxiliaries"):
        return False  # "Boris is a cook" is not "Boris is cooking"
    if line.word(at) == "next":
        return not line.is_loaded(at)
    if line.word(at) in ("will", "shall"):  # at a table, what somebody will do is what they do
        return line.has(at - 1, "subjects") or at - 1 in line.named
    return line.has(at, "minor", "determiners", "adjectives")


def _is_mere_grammar(line: Line, at: int) -> bool:
    """The "fish" of "the court fish", the "out" of "jumps out", and the "it" of "inside it"."""
    if line.word(at) == "let":  # "let the cleaners heal him"
        return line.is_an_edge(at) and line.word(at + 1) not in ("us", "me", "it", "them", "him", "her")
    if line.has(at, "somebodies", "epithets"):
        return at - 1 in line.in_people and not line.is_a_possessive(at - 1)
    if line.word(at) in ("out", "up", "forward", "along", "over", "round", "around"):
        return line.has(at - 1, "moving") and line.is_an_edge(at + 1)
    return line.word(at) == "it" and line.word(at - 1) in ("inside", "behind", "under", "beside", "within", "above")


def is_an_adverb(line: Line, at: int) -> bool:
    word = line.word(at)
    is_a_name = word.endswith(("illy", "elly", "olly", "mily")) or len(word) < (7 if word.endswith("lly") else 5)
    if line.has(at, "adverbs") and not _is_a_lone_again(line, at):  # "bites hard", but not "climbs, hard"
        return not (line.is_loaded(at) and (line.is_an_edge(at) or line.word(at - 1) in ("is", "a")))
    return word.endswith("ly") and not is_a_name and not line.is_loaded(at)


def _opens_a_clause(line: Line, at: int) -> bool:
    """Whether a name stands here with a verb of its own."""
    after = line.people[at][0] if at in line.people else 0
    return bool(after) and line.has(after, "verbs", "key_words") and not line.is_an_edge(after)


def _is_plain(line: Line, at: int) -> bool:
    return bool(line.word(at)) and not line.is_loaded(at) and not line.has(at, *_ENDS_A_PHRASE)


def _is_an_adjective(line: Line, at: int) -> bool:
    """A word between an article or a number and its noun, as in "two festering wounds". What dice are like matters."""
    opens = line.has(at - 1, "determiners") or line.has(at - 1, "adjectives") or line.word(at - 1).isdigit()
    has_a_noun = not line.is_an_edge(at + 1) and not line.has(at + 1, "minor", *_ENDS_A_PHRASE)
    if line.is_an_edge(at - 1) and at + 1 not in line.named:  # in "the crab bites Pearl" it is the subject
        return False
    if line.word(at - 1).isdigit() and not (
        line.has(at + 1, "counted", "key_words", "adjectives") or at + 1 in line.named
    ):
        return False  # "drops to one knee"
    if _opens_a_clause(line, at + 1) and not line.is_an_edge(at - 1):
        return False  # "goes for the door Doug bites her"
    if line.word(at) == "1" or (line.word(at).endswith("est") and at + 1 in line.in_people):
        return False  # "the one nearest Mira" and "the healthiest ruffian" pick somebody out
    opens = opens and at - 1 not in line.named  # "a giant spider" is no giant
    return opens and has_a_noun and _is_plain(line, at) and not line.has(at + 1, "thrown")


def _phrase_ends(line: Line, at: int) -> list[int]:
    """A phrase that tells where or how: "into the woods", "with a roar". What else follows "with" may be a rule."""
    is_a_manner = line.word(at) == "with"
    is_a_goal = line.word(at) == "to" and (line.word(at + 1) == "the" or line.word(at - 1) in ("way", "road", "back"))
    if not (is_a_manner or is_a_goal or line.has(at + (line.word(at) in ("back", "away")), "places")):
        return []
    if line.word(at) == "for" and line.word(at + 1) and line.text_of(at + 1, at + 2).istitle():
        return []  # "five for Josh"
    end = at + 1
    while line.has(end, "places") or line.word(end) == "of":  # "out of", "from behind"
        end += 1
    first = end
    while end - at < _LONGEST_PHRASE and not line.is_an_edge(end):
        is_inner = line.word(end) in ("of", "all") and _is_plain(line, end + 1)
        if not (is_inner or _is_plain(line, end)) or (end > first and _opens_another(line, end)):
            break
        end += 1
    if line.word(end - 1).endswith("ing") and end in line.people:
        return []  # "at the weed holding Flounder"
    is_whole = end > at + 1 and not line.has(end - 1, "determiners") and not line.has(end - 1, "objects")
    if is_a_manner:
        return [end] if is_whole and line.has(end - 1, "manners") else []
    # "A guard at the gate wants": the phrase may also stop before a verb.
    ends = [place for place in range(first + 2, end) if line.has(place, "verbs") and line.word(place).endswith("s")]
    return [*ends[:1], end] if is_whole and (end > first or line.word(end - 1) != "of") else []


def _inset(line: Line, at: int) -> list[int]:
    """What commas set between a name and its verb: "Doug, loyal as ever, bites"."""
    if not (at - 1 in line.in_people and "," in line.punctuation_before(at)):
        return []
    ends = (end for end in range(at + 1, min(at + _LONGEST_PHRASE, len(line.words))) if line.is_after_a_pause(end))
    end = next(ends, 0)
    is_its_verb = line.has(end, "verbs", "key_words") and line.word(end).endswith("s") and end not in line.in_people
    matters = any(
        (line.is_loaded(place) and line.word(place) != "ever") or line.has(place, "joiners", "harming", "objects")
        for place in range(at, end)
    )
    return [end] if end and is_its_verb and not matters and not line.word(at).endswith("s") else []


def _opens_another(line: Line, at: int) -> bool:
    return line.has(at, "determiners") and line.word(at - 1) not in ("of", "all")
