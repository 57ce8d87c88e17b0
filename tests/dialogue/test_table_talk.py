"""Figures of speech begin like commands. They change nothing, and commands with a little color still work."""

import pytest

CAST = {"fish": [], "halberds": ["Add five orcs", "Add a troll"]}
FIGURES_OF_SPEECH = {
    "fish": [
        "Sharky bites his tongue", "Sharky chews Flounder's ear", "Pearl casts a glance at Sharky",
        "Pearl casts doubt on Sharky", "Pearl is cool with that", "Pearl has a cool idea",
        "Pearl dies laughing", "Flounder is dead wrong", "Pearl recovers her composure", "Sharky is disgusting",
        "Pearl takes a leap of faith", "Pearl speaks up", "Morning, everyone",
    ],
    "halberds": [
        "Mira rolls her eyes", "Mira sighs and rolls her eyes", "Mira rolls over", "Boris rolls up his sleeves",
        "Boris breaks the ice", "Boris lies down", "Mira jumps the gun", "Boris strikes a deal with the orcs",
        "Mira shoots Boris a look", "Boris grabs Mira a drink", "Boris covers Mira's tab", "Boris takes one look",
        "Mira dies of embarrassment", "Mira is down for that", "The orcs fall silent", "The troll goes down the stairs",
        "Boris starts laughing", "Boris becomes a nuisance",
    ],
}  # fmt: skip
COLORFUL_COMMANDS = [
    ("fish", "Sharky bites poor little Flounder on the tail", "bite"),
    ("fish", "Sharky bites Flounder's tail", "bite"),
    ("fish", "Sharky takes a huge bite out of Flounder", "bite"),
    ("fish", "Sharky gobbles Flounder up", "bite"),
    ("fish", "Sharky bites Flounder savagely", "bite"),
    ("fish", "Flounder gets chomped by Sharky from behind", "bite"),
    ("fish", "Flounder takes two nasty wounds from the jellyfish", "wound"),
    ("fish", "Pearl wiggles her fins and casts a spell", "cast_spell"),
    ("fish", "Pearl swims out from behind the rock and bites Flounder", "bite"),
    ("fish", "Dinsdale spins round and attacks Pearl", "bite"),
    ("halberds", "The night is cold and Boris heals two hits", "heal"),
    ("fish", "Pearl speaks Uasi", "add_traits"),
    ("halberds", "Boris charges headlong at the ugly troll", "attack"),
    ("halberds", "The orcs flee into the woods", "remove"),
    ("halberds", "The troll dies horribly", "fell"),
    ("halberds", "Mira rolls perception", "check"),
    ("halberds", "Mira climbs the wall", "check"),
    ("halberds", "Mira jumps the chasm against plus two", "check"),
    ("halberds", "Boris becomes a hunter", "edit_hero"),
]


@pytest.mark.parametrize("game", FIGURES_OF_SPEECH)
def test_a_figure_of_speech_changes_nothing(play, game):
    table = play(game=game)
    table(*CAST[game])
    before = table.loop.table.position
    for line in FIGURES_OF_SPEECH[game]:
        table(line)
        assert table.loop.table.position == before, line


@pytest.mark.parametrize(("game", "line", "move"), COLORFUL_COMMANDS)
def test_a_colorful_command_is_obeyed(play, game, line, move):
    table = play(game=game)
    table(*CAST[game], line)
    assert table.last.intent == move


def test_a_deed_that_is_only_told_is_rolled_once_the_referee_agrees(play):
    table = play(game="halberds")
    assert table("Boris breaks down the door") == "Is that a roll?"
    assert table("yes", dice=[6, 6, 1, 1]) == "Boris succeeds. Boris twelve. The referee two."


def test_a_hint_names_somebody_who_is_at_the_table(play):
    game = play(game="fish", demo=False)
    game("new character called Mungo", "four", "four", "two", "armor", "crunch", "done")
    assert game("takes wounds two whatsit") == "I didn't catch that. Try something like: Mungo takes two wounds."
