"""Add a meaningful word or clause to a good command, and the result must differ or be asked about."""

import random

import pytest

from assistant.dialogue.understanding import readings_of
from assistant.dialogue.understanding.intents import changes_anything
from tests.support.random_play import random_line

SCENES = {"fish": ["Add three nippers", "Sharky bites Doug"], "halberds": ["Add five orcs", "Add a troll"]}
ANYWHERE = ["not", "never", "yesterday", "maybe", "thrice", "secretly", "except", "unless", "harder than", "seventeen"]
AFTER = [
    "with advantage",
    "if the water is warm",
    "but only at night",
    "while blinded",
    "or maybe not",
    "at minus three hundred",
    "like last week",
    "and the moon takes eleven",
    "for a fortnight",
    "zorblat",
    "next turn",
    "again and again",
    "on a tie",
]
BEFORE = ["suppose", "what if", "last week", "I wish", "don't let", "did", "I remember when", "on a miss,"]
BYSTANDER = {"fish": "Dunkleosteus", "halberds": "vampire"}


def good_commands(table, chance, count):
    while count:
        text = random_line(table, chance, {*table.game.moves, "roll"})
        readings = [] if text.endswith(" on") else readings_of(table, text)  # any word after that is a place
        if len(readings) == 1 and changes_anything(table, readings[0].command) and not readings[0].decided.is_free_text:
            count -= 1
            yield text, readings


@pytest.mark.parametrize("game", SCENES)
def test_no_added_word_goes_unnoticed(play, game):
    playing, chance = play(game=game), random.Random(0)
    playing(*SCENES[game])
    table = playing.loop.table
    for text, plain in good_commands(table, chance, 30):
        words = text.split()
        at = chance.randrange(len(words) + 1)
        longer = [
            " ".join([*words[:at], chance.choice(ANYWHERE), *words[at:]]),
            f"{text}{chance.choice(('', ','))} {chance.choice(AFTER)}",
            f"{chance.choice(BEFORE)} {text}",
            f"{text} and {BYSTANDER[game]} watches" if BYSTANDER[game] not in str(plain) else "",
        ]
        for line in longer:
            assert readings_of(table, line) != plain, line


@pytest.mark.parametrize(("game", "hero", "foe"), [("fish", "Sharky", "Doug"), ("halberds", "Boris", "the troll")])
def test_nor_does_the_clause_network_pass_over_one(play, game, hero, foe):
    playing = play(game=game)
    playing(f"add {foe.removeprefix('the ')}")
    before = playing.loop.table.position
    for text in (f"{foe} takes a wound", f"{hero} grins and makes short work of {foe}"):
        for line in [
            *(f"{text}, {more}" for more in AFTER),
            *(f"{more} {text}" for more in BEFORE),
        ]:
            if readings_of(playing.loop.table, line):
                continue  # the templates have a use for it
            playing(line)
            assert playing.loop.table.position == before, line
            playing("no")


@pytest.mark.parametrize(
    "line",
    [
        "Flounder has seven wounds?",
        "does Sharky bite Flounder",
        "flounder takes two wounds right",
        "Sharky bit Flounder",
        "if Sharky bites Flounder",
        "Sharky would bite Flounder",
        "Sharky doesn't bite Flounder",
        "the crab bites Pearl",
        "Sharky bites Bob",
        "guard Pearl takes one wound",
        "roll three dice, take the prettiest",
        "roll four loaded dice",
    ],
)
def test_a_question_a_supposition_a_memory_or_half_a_line_changes_nothing(play, line):
    game = play()
    game("I'm Sharky", "Doug appears")
    before = game.loop.table.position
    game(line)
    assert game.loop.table.position == before


@pytest.mark.parametrize("line", ["shut the door down the hall", "quite", "we should shut down that plan", "power"])
def test_a_hint_never_suggests_shutting_down(play, line):
    reply = play()(line).casefold()
    assert "quit" not in reply
    assert "shut down" not in reply


STORIES = [
    "Pearl follows Doug", "Doug drops to one knee", "Flounder goes for the door", "Pearl looks at Doug", "that hurt",
    "no luck", "Doug sneaks round behind Pearl", "the water gets colder", "Pearl takes a step back",
]  # fmt: skip


@pytest.mark.parametrize("command", ["Sharky bites Doug", "Sharky takes two wounds"])
def test_story_beside_a_command_leaves_it_as_it_is_or_is_asked_about(play, command):
    game = play()
    game("Doug appears")
    table = game.loop.table
    for story in STORIES:
        for line in (f"{story} and {command}", f"{story} {command}", f"{command}, {story}"):
            assert readings_of(table, line) in ([], readings_of(table, command)), line
