from pathlib import Path

import pytest

from assistant.app.loading import load_cast, load_map
from assistant.errors import Trouble
from assistant.games.fish.sea_map import read_map
from assistant.games.fish.state import Fish

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
CLEAN = (EXAMPLES / "reef.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        ("sep=;\nMy cast;;\n\n" + CLEAN.replace(",", ";").replace("Bite", " BITE ") + ";;;;;\n").encode(),
        CLEAN.replace(",3,3,", ',"3,0",3.0,').replace("yes", "TRUE").encode(),
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(data, tmp_path, data_dir, play):
    (tmp_path / "cast.csv").write_bytes(data)
    assert load_cast(tmp_path / "cast.csv", data_dir, "reef", "fish") == ("reef", "Loaded three characters.")
    sea = play(campaign="reef").state
    assert sea.fish == {
        "Bubbles": Fish(3, 3, 4, ("Ink", "Armor", "Armor"), is_player=True),
        "Chloé": Fish(2, 6, 2, ("Camo",), is_player=True),
    }
    assert sea.reserve == {"Old Crab": Fish(4, 1, 0, ("Armor", "Armor", "Armor", "Weapon"))}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("2,6,2", "2,lots,2"), "Line 3: Swim must be a whole number, not 'lots'"),
        (CLEAN.replace('"', ""), "Line 2 has more cells than the header"),
        (CLEAN + "bubbles,no,1,1,1,\n", "Line 5: The name Bubbles is taken"),
        (CLEAN + 'Eel,no,1,1,1,"Ink\n', "Line 5 is not valid CSV"),
        ("Bubbles,3,3,4\n", "no header row"),
        (CLEAN + "".join(f"Fry {n},no,1,1,1,\n" for n in range(200)), "more than 200"),
        (CLEAN * 20_000, "over the limit"),
    ],
    ids=range(7),
)
def test_a_bad_file_names_the_cause_and_changes_nothing(text, message, tmp_path, data_dir):
    (tmp_path / "cast.csv").write_text(text, "utf-8")
    with pytest.raises(Trouble, match=message):
        load_cast(tmp_path / "cast.csv", data_dir, "reef", "fish")
    assert not list(data_dir.rglob("*.sqlite"))


def test_toml_characters_and_opponents_can_be_played(data_dir, play):
    load_cast(EXAMPLES / "keep.toml", data_dir, "keep", "halberds")
    table = play(campaign="keep")
    table("Add an ogre", "Anna shoots the ogre", dice=[4, 4, 3, 3])
    assert table.health == {"Anna": 4, "ogre": 4}


def test_a_misspelt_column_is_pointed_out(tmp_path, data_dir):
    (tmp_path / "cast.csv").write_text(CLEAN.replace("Traits", "Triats"), "utf-8")
    assert load_cast(tmp_path / "cast.csv", data_dir, "reef", "fish")[1].endswith("I ignored: Triats.")


def test_a_table_loads_its_own_map(tmp_path, data_dir, play):
    path = tmp_path / "pond.toml"
    path.write_text('Title = "Pond"\nhexes = """\n. H\n. .\n"""\n', "utf-8-sig", newline="\r\n")
    load_map(path, data_dir, "pond")
    path.write_text('hexes = """\n. .\n. x\n"""\n')
    with pytest.raises(Trouble, match="Row 2 of the map has 'x'"):
        load_map(path, data_dir, "pond")
    assert play(campaign="pond")("What do we see?") == "You're in open sea. Heavy weed, one hex south-east."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_pasted_map_reads_as_a_clean_one(tmp_path, data_dir, play, encoding):
    clean, path = 'title = "Blue café"\nhexes = """\n. l\nm h\n"""\n', tmp_path / "map.toml"
    path.write_text(clean.replace(" ", "\u00a0"), encoding, newline="\r\n")
    load_map(path, data_dir, "pond")
    assert play(campaign="pond", demo=False).state.voyage.map_text == clean
    path.write_text("\n", encoding.removesuffix("-be"))
    with pytest.raises(Trouble, match="is empty"):
        load_map(path, data_dir, "pond")


def test_a_misspelt_key_in_a_map_is_pointed_out(tmp_path, data_dir):
    path = tmp_path / "pond.toml"
    path.write_text('title = ""\nhexes = "h h"\n[[place]]\nname = "the den"\n')
    assert load_map(path, data_dir, "pond")[1] == (
        "The map is now your own, and the party is at its start. I ignored 'place' in the file, so check the spelling."
    )


def test_a_place_may_give_its_columns_in_either_order():
    sea_map = read_map('hexes = "h h h"\n[[places]]\nname = "the den"\ncolumns = [3, 2]\nrows = [1, 1]\n')
    assert [bool(sea_map.place_at((column, 1))) for column in (1, 2, 3)] == [False, True, True]
