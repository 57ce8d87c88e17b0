"""Which clauses are only story. A clause is story only if it is known to be: any other stops its line.

What comes before a command sets its scene, and passes if nothing in it could be a move or bear on one. What comes
after could qualify it, so its verb must also be one that the lexicon calls harmless: "while Pearl hangs back".
"Pearl is tangled in the weed" could matter anywhere, and passes only as the `cause` of a number that the line gives.
"""

from typing import Literal

from assistant.language import color
from assistant.language.line import Line
from assistant.language.pronouns import references_at

Telling = Literal["story", "scene", "cause", "denial", ""]

_HARMLESS = ("moving", "handling", "minding", "happening")
_EVENTFUL = ("harming", "blasting", "healing", "striving", "leaving", "arriving")
_BEFORE_A_VERB = ("auxiliaries", "negations", "interjections", "joiners", "subordinators", "minor", "adverbs")
_AIMING = frozenset({"at", "for", "into", "on", "onto", "after", "against", "upon", "through"})
_BEING = frozenset(
    {"is", "are", "am", "was", "were", "being", "be", "looks", "feeling", "look", "seems", "gets", "get", "feels"}
)
_PHASES = frozenset({
    "starts", "start", "begins", "keeps", "keep", "going", "decides", "manages", "had", "been", "all",
    "before", "after",
})  # fmt: skip


def kind_of(line: Line, start: int, end: int) -> Telling:
    """For a stretch that is no question, and has no command and no edge inside it."""
    places = range(start, end)
    if _is_an_outcry(line, start, end) or _is_a_pose(line, start, end):
        return "story"
    if not (_may_begin(line, start) and _may_end(line, start, end)) or any(line.has(at, "hedges") for at in places):
        return ""
    if any(line.word(at) in ("do", "does") and line.word(at + 1) in ("it", "that", "likewise") for at in places):
        return ""
    is_a_condition = line.words[start : end - 1] in (["on", "a"], ["in", "a"])  # "on a miss"
    if (is_a_condition and line.is_loaded(end - 1)) or any(map(line.is_a_new_name, places)):
        return ""
    if _is_a_denial(line, start, end):
        return "denial"
    words = [at for at in places if at not in line.in_people]
    loaded = [at for at in words if line.is_loaded(at) and not _loses_its_load(line, at, start, end)]
    verb = _verb_of(line, start, end)
    is_set_off = line.is_an_edge(end) or bool(subject_of(line, start, end))
    if not words or all(line.has(at, "determiners") for at in words):  # "Pearl, feeling brave, bites"
        is_listed = line.has(end, "joiners") or end + line.has(end, "determiners") in line.people
        return "scene" if line.is_after_a_pause(end) and subject_of(line, start, end) and not is_listed else ""
    if verb is None:
        return "scene" if is_set_off and not loaded and len(words) == end - start and line.word(start) != "with" else ""
    if (verb == start and _is_an_order(line, start, end)) or _is_an_exit(line, start, verb, end):
        return ""
    events = [at for at in words if _is_eventful(line, at)]
    if not loaded and not events and _is_harmless(line, start, verb, end):
        return "story"
    is_an_approach = all(line.is_a_verb(at, "striving") for at in events) and not _has_an_object(line, verb, end)
    is_a_newcomer = line.word(start) in ("a", "an", "some") and line.has(verb, "moving")
    is_denied = any(line.has(at, "negations") for at in words) and not subject_of(line, start, end)
    if is_set_off and is_an_approach and not (loaded or is_a_newcomer or is_denied):
        return "scene"
    is_a_blow = (
        line.has(verb, "harming", "blasting") and subject_of(line, start, end) and _has_an_object(line, verb, end)
    )
    is_a_blow = is_a_blow or any(
        line.is_a_verb(at, "harming") and at - 1 in line.in_people for at in words if at > verb
    )
    explains = all(
        line.has(at, "conditions", "negations") or (line.is_a_noun(at) and _may_be_a_cause(line, at, verb))
        for at in loaded
    )
    is_an_event = any(line.is_a_verb(verb, each) for each in ("healing", "leaving", "arriving"))
    return "cause" if explains and is_set_off and not (is_a_blow or is_an_event or is_denied) else ""


def _is_an_order(line: Line, start: int, end: int) -> bool:
    """As "Fetch Harry Organs" is. A story's verb has a subject, or an ending that shows whose it is."""
    is_bare = line.is_only_a_verb(start) and not (line.is_a_participle(start) or line.word(start).endswith(("s", "ed")))
    return is_bare and line.is_a_sentence(start, end) and not line.in_people.isdisjoint(range(start, end))


def _is_an_exit(line: Line, start: int, verb: int, end: int) -> bool:
    """As "Clark's out" and "the Court swim off cheering" are, and "Wick drops off the wall" is not."""
    is_out = verb == end - 1 and line.word(verb) in ("out", "off")
    goes = line.is_a_verb(verb, "moving") and line.word(verb + 1) == "off" and not line.has(verb + 2, "determiners")
    return (is_out or goes) and start + line.has(start, "determiners") in line.people


def _is_an_outcry(line: Line, start: int, end: int) -> bool:
    """ "Not on my watch!" is over before the command begins."""
    is_exclaimed = "!" in line.punctuation_before(end) and end < len(line.words) and line.is_a_sentence(start, end)
    return is_exclaimed and not any(
        at in line.named or line.word(at).isdigit() or line.has(at, "key_words", "hedges", "qualifiers")
        for at in range(start, end)
    )


def _is_a_pose(line: Line, start: int, end: int) -> bool:
    """As in "jaws wide" and "claws out"."""
    is_set_off = start and line.is_after_a_pause(start) and line.is_an_edge(end)
    return bool(is_set_off) and end - start == 2 and line.has(start, "brandished") and line.has(start + 1, "poses")


def subject_of(line: Line, start: int, end: int) -> str:
    """The name or pronoun that opens the stretch."""
    for at in range(start, end):
        if at in line.people:
            after, names = line.people[at]
            return names[0] if len(names) == 1 and not line.is_a_possessive(after - 1) else ""
        is_a_pronoun = line.has(at, "subjects") or line.word(at).startswith("every")
        if (is_a_pronoun or line.word(at + 1) == "1") and (found := references_at(line, "who", at)):
            return str((max(found, key=lambda each: each[0]) if is_a_pronoun else found[-1])[1])
        if not line.has(at, "determiners", "adjectives", "interjections", "minor", "subordinators"):
            break
    return ""


def object_of(line: Line, start: int, end: int) -> str:
    """The one person that the stretch names after its verb."""
    verb = _verb_of(line, start, end)
    for at in range(end if verb is None else verb + 1, end):
        names = [(after, str(name)) for after, _, name in line.entries_at("who", at)]
        found = names or [(after, str(reference)) for after, reference in references_at(line, "who", at)]
        if found and not line.is_a_possessive(max(found)[0] - 1) and (line.word(at) != "her" or at == end - 1):
            longest = {name for after, name in found if after == max(found)[0]}
            return longest.pop() if len(longest) == 1 else ""
    return ""


def _may_begin(line: Line, at: int) -> bool:
    if "or" in (line.word(at - 1), line.word(at)) or (at in line.in_people and at not in line.people):
        return False
    is_a_participle = line.is_a_participle(at) and not line.is_an_edge(at + 1)
    is_a_place = line.word(at) == "to" and line.has(at + 1, "determiners")
    opens = (
        is_a_participle
        or line.word(at) == "even"
        or (line.has(at, "subordinators") and not is_a_place)
        or line.has(at, "subjects")
    )
    return line.is_an_edge(at) or opens


def _may_end(line: Line, start: int, end: int) -> bool:
    """With no mark after it, a story must not run on into what follows, as "the plan is" and "he sees" do."""
    if line.is_an_edge(end):
        return not line.leaves_open(end)
    following = end + line.has(end, "determiners")
    is_new = following in line.people or line.has(following, "subjects")
    is_open = (
        line.has(end - 1, "auxiliaries", "determiners", "subordinators", "negations") or line.word(end - 1) == "like"
    )
    is_open = is_open or line.word(end) == "that"
    reports = any(line.is_a_verb(at, "minding") for at in range(max(start, end - 2), end)) and not line.has(
        end - 1, "particles", "objects"
    )
    takes_it = (following in line.people or line.word(end) in ("it", "you")) and (
        line.has(end - 1, "prepositions") or _may_take_an_object(line, start, end)
    )
    return end - start > 1 and is_new and not (is_open or reports or takes_it)


def _may_take_an_object(line: Line, start: int, end: int) -> bool:
    return _verb_of(line, start, end) == end - 1 and not line.has(end - 1, "happening", "moods", "outcomes")


def _is_a_denial(line: Line, start: int, end: int) -> bool:
    """ "He doesn't bite Doug, he bites Clark", or "Clark, not Doug"."""
    opening = line.words[start:end]
    skipped = 2 if opening[:2] in (["instead", "of"], ["rather", "than"]) else int(opening[0] == "not")
    rest = range(start + skipped, end)
    if skipped and rest and all(at in line.in_people or line.word(at) in ("the", "at", "on") for at in rest):
        return True
    is_denied = any(line.has(at, "negations") for at in rest) or skipped == 2
    is_a_move = any(line.has(at, "key_words") or line.is_a_verb(at, "harming") for at in rest)
    return is_denied and is_a_move and not line.in_people.isdisjoint(rest) and end < len(line.words)


def _loses_its_load(line: Line, at: int, start: int, end: int) -> bool:
    """Before a command, an outcome tells how the last one went, and a time in its own sentence sets the scene."""
    if line.has(at, "negations"):
        return line.has(at - 1, "auxiliaries") and line.word(at - 1) != "can" and line.word(start) not in ("i", "it")
    if line.word(at) in ("before", "after", "until") and at == start and line.is_after_a_pause(end):
        return end < len(line.words)
    if line.word(at) == "after" and (
        at + 1 + line.has(at + 1, "determiners") in line.people or line.has(at + 1, "objects")
    ):
        return any(line.is_a_verb(place, "moving") for place in range(start, at))  # "wades in after Mira"
    if line.word(at).endswith(("self", "selves")):
        return True
    if line.word(at) == "advantage" and line.word(at - 1) in ("his", "her", "its", "their"):
        return True  # "presses his advantage"
    if line.word(at) == "against" or (at in line.in_pronouns and line.word(at) not in ("1", "others", "another")):
        return line.word(at) != "against" or line.has(at + 1, "determiners")
    is_apart = line.is_a_sentence(start, end) or line.word(start) == "the"
    return end < len(line.words) and (
        (line.has(at, "outcomes") and not line.is_a_noun(at)) or (line.has(at, "times") and is_apart)
    )


def _may_be_a_cause(line: Line, noun: int, verb: int) -> bool:
    """A spell may backfire, but "take the Ink away" is an order."""
    return not line.word(noun).isdigit() and (noun < verb or noun not in line.named)


def _is_eventful(line: Line, at: int) -> bool:
    return any(line.is_a_verb(at, each) for each in _EVENTFUL) and not any(
        line.is_a_verb(at, each) for each in _HARMLESS
    )


def _verb_of(line: Line, start: int, end: int) -> int | None:
    """Where the clause says what is done, or how somebody is. None for a mere name or thing."""
    at, has_a_subject = start, False
    while at < end:
        word = line.word(at)
        if not has_a_subject and (line.has(at, "determiners") or (at in line.in_people and line.is_a_possessive(at))):
            at = _end_of_a_noun(line, at + 1, end)
            has_a_subject = True
        elif at in line.in_people or ((line.has(at, "subjects") or at in line.in_pronouns) and not has_a_subject):
            goes_on = at + 1 in line.in_people or (at + 1 in line.in_pronouns and not line.has(at + 1, "subjects"))
            at, has_a_subject = at + 1, not (line.is_a_possessive(at) or goes_on)
        elif at < end - 1 and _may_precede_a_verb(line, at):
            at += 1
        elif not has_a_subject and at < end - 1 and _is_a_bare_noun(line, at):
            at, has_a_subject = at + 1, True
        else:
            return None if word == "with" else at
    return None


def _may_precede_a_verb(line: Line, at: int) -> bool:
    is_small = line.has(at, *_BEFORE_A_VERB) or line.word(at) in _PHASES or bool(line.filler[at])
    return is_small or color.is_an_adverb(line, at)


def _end_of_a_noun(line: Line, at: int, end: int) -> int:
    if at in line.people:
        return line.people[at][0]
    while line.has(at, "adjectives"):
        at += 1
    if at in line.people:
        return line.people[at][0]
    verbs = (place for place in range(at + 1, min(end, at + 5)) if line.word(place - 1) != "of")
    return next((place for place in verbs if line.has(place, "auxiliaries", "verbs")), at + 1)


def _is_a_bare_noun(line: Line, at: int) -> bool:
    """As in "rocks fall" and "blood clouds the water"."""
    is_followed = line.has(at + 1, "auxiliaries", "verbs") and not line.has(at + 1, "particles", "prepositions")
    return is_followed and not line.has(at, "prepositions")


def _is_harmless(line: Line, start: int, verb: int, end: int) -> bool:
    is_somebody = subject_of(line, start, end) not in ("", "@it||who") or all(
        _may_precede_a_verb(line, at) and line.word(at) != "the" for at in range(start, verb)
    )
    has_an_object = _has_an_object(line, verb, end)
    if any(line.has(at, "proceedings") for at in range(start, verb)):
        return False
    if line.has(verb, "moods", "outcomes", "interjections") or line.is_a_verb(verb, "minding"):
        return True
    if line.word(verb - 1) in _BEING and not line.word(verb).endswith("ing"):
        return (
            (not is_somebody and line.word(start) != "it")
            or line.words[start : start + 2] == ["i", "was"]
            or line.has(verb, "places", "adjectives", "determiners")
        )
    if line.word(start) in ("a", "an", "some") and line.is_a_verb(verb, "moving"):
        return False  # somebody new may be arriving
    if line.has(verb, "places") or line.word(verb) in _BEING:
        return not has_an_object
    is_known = any(line.is_a_verb(verb, each) for each in _HARMLESS)
    return (is_known or not (is_somebody or line.word(start) in ("a", "an", "it"))) and not has_an_object


def _has_an_object(line: Line, verb: int, end: int) -> bool:
    """Whether somebody is acted on or aimed at, as opposed to being passed or stood beside."""
    for at in range(verb + 1, end):
        is_a_pronoun = line.word(at) in ("him", "them", "us", "me") or (line.word(at) == "her" and at == end - 1)
        if is_a_pronoun or (at in line.people and not line.is_a_possessive(line.people[at][0] - 1)):
            before = at - 1 - line.has(at - 1, "determiners")
            is_pointed_at = line.word(verb).startswith(("point", "wave", "turn", "aim"))
            if before == verb or (line.word(before) in _AIMING and not is_pointed_at):
                return True
    return False
