"""Where a clause can begin and end. Otherwise any run of words that fits a template would be one."""

from assistant.language.line import Line
from assistant.language.pronouns import references_at

_BEFORE_A_NOUN = ("a", "an", "the", "another", "extra", "his", "its", "their", "my", "our", "your")


def is_inside_a_clause(line: Line, at: int) -> bool:
    """Nothing begins at a verb whose subject has just been named, or at somebody who is the object of one."""
    is_their_verb = at - 1 in line.in_people and line.has(at, "verbs", "key_words") and line.word(at)[-1] == "s"
    return not line.is_an_edge(at) and (is_their_verb or _is_an_object(line, at))


def may_open_a_command(line: Line, at: int) -> bool:
    """Where none may, a fragment that leans on one still can."""
    verb = at + (line.word(at) in ("for", "after", "by", "without"))  # "for decking that boar"
    is_a_participle = line.is_a_participle(verb) and line.word(verb) not in ("morning", "including")
    return not (is_a_participle or _is_a_reason(line, at) or (not line.is_an_edge(at) and _is_a_thing(line, at)))


def takes_the_next_subject(line: Line, start: int, end: int) -> bool:
    """As "scratch that, it" would before "can't heal", and "my spell" before "turns back time"."""
    if line.is_an_edge(end) or not line.has(end, "verbs", "auxiliaries", "key_words"):
        return False
    if line.word(end - 1).isdigit():
        return line.is_after_a_pause(end - 1) and line.word(end).endswith("s") and end + 1 in line.people
    if line.has(end - 1, "subjects"):
        return end - 1 > start and line.is_after_a_pause(end - 1)
    is_a_thing = end - line.first_word(start) == 2 and line.is_a_noun(end - 1) and end - 1 not in line.named
    return is_a_thing and line.word(end).endswith("s") and end not in line.named


def _is_an_object(line: Line, at: int) -> bool:
    """As Boris is in "the orcs surround Boris and hack at him"."""
    at += line.has(at, "determiners") and at + 1 in line.people
    ends = [end for end, _ in references_at(line, "who", at)] + [end for end, *_ in line.entries_at("who", at)]
    after = max(ends, default=0)
    is_joined = line.word(after) == "and" and after + 1 + line.has(after + 1, "determiners") in line.people
    return bool(ends) and line.is_an_edge(after) and not is_joined and after < len(line.words)


def _is_a_reason(line: Line, at: int) -> bool:
    """As in "because he climbs" and "so he can climb"."""
    opening = next(place for place in range(at, -1, -1) if line.is_an_edge(place))
    leading = line.words[max(opening - 1, 0) : opening + 4]
    is_a_purpose = opening > 1 and "so" in leading[:2] and "can" in leading
    return is_a_purpose or not {"because", "since"}.isdisjoint(line.words[max(opening, at - 2) : at + 1])


def _is_a_thing(line: Line, at: int) -> bool:
    """ "Undo the bite" bites nobody, "undo fire bolt" casts nothing, and "with an extra d6" is no roll."""
    noun = at + (line.word(at) in _BEFORE_A_NOUN)
    if noun in line.in_people or line.has(noun, "subjects"):
        return False
    is_opened = line.word(noun - 1) in _BEFORE_A_NOUN
    is_of_the_game = noun in line.named or line.has(noun, "key_words", "thrown", "harming")
    return (is_opened and is_of_the_game) or (noun in line.named and line.has(at - 1, "verbs", "key_words"))
