import pytest

from assistant.cli import main
from assistant.messages.sound import Heard

TALK = (
    "my brother scores twelve", "nobody scores twelve", "I bet Bob scores twelve", "did Bob score twelve?",
    "Bob never scores twelve", "in football Spain scores three", "pizza takes twenty minutes", "the kids are playing",
    "music is playing", "add salt", "add two sugars", "the answer is a d20", "Ida has two kids", "Ida has a point",
    "Steve has ten points to make", "Thorin has a good idea", "Thorin's mum is great", "track suit", "order pizza",
    "the order is wrong", "Ida spends two hero points", "Ida lost her keys", "Pizza scores ten",
)  # fmt: skip


def test_talk_makes_no_player_counter_or_roll(play):
    table = play(game="open")
    for line in TALK:
        table(line)
        assert (table.loop.table.newest, table.loop.table.exchange) == (1, None), line


def test_a_new_name_that_is_spoken_is_read_back_first(play):
    table = play(game="open")
    assert table.send(Heard("Ida scores twelve")) == "Ida scores twelve."
    assert table.send(Heard("Petra scores twelve")) == "Did you say: Petra scores twelve?"
    assert "Petra" not in table.health
    assert table("yes") == "Petra joins. Petra scores twelve."


@pytest.mark.parametrize(
    ("lines", "campaign"),
    [
        (["we're playing something else"], "open"),
        (["just dice"], "open"),
        (["Anna scores twenty-five", "yes"], "open"),
        (["let's play D&D"], "Dungeons and Dragons"),
        (["let's play Wingspan", "yes"], "Wingspan"),
    ],
)
def test_any_other_game_leads_here(play, lines, campaign):
    table = play(demo=False)
    assert table(*lines) == f"Ready. The open table, campaign {campaign}."


def test_buttons_alone_keep_score(play):
    table = play(game="open")
    assert table("/next", "/next", "/ok", "/prev", "/ok", "/next", "/next", "/next", "/ok") == "Thorin scores two."


def test_a_party_is_loaded_from_a_file_and_its_opponents_wait_off_stage(play, data_dir, tmp_path):
    path = tmp_path / "party.csv"
    path.write_text("Name,Player,HP,Initiative\nMira,yes,22,+3\nGrim,no,59,-1\n")
    assert main(["campaigns", "load", str(path), "--game", "open", "--data-dir", str(data_dir)]) == 0
    table = play(demo=False)
    assert table.health == {"Mira": 22}
    assert table("bring in Grim") == "Grim joins, fifty-nine hit points."
    assert table("roll initiative", dice=[10, 10]) == "The order is Mira thirteen, Grim nine. Mira's turn."
    assert (table.health, table("who's playing")) == ({"Mira": 22, "Grim": 59}, "Mira.")


def test_a_new_game_keeps_the_players_and_clears_their_scores(play):
    table = play(game="open")
    table("Ida scores twelve", "Thorin has five gold", "new game")
    assert table.last.reply.startswith("New game, with the same players. Ida has zero points.")
    assert "five gold" in table("how much gold does Thorin have")
    assert "twelve" in table("undo", "what's the score")
    assert table("new campaign").startswith("Ready.")
