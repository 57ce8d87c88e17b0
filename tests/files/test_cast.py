import zipfile
from pathlib import Path

import openpyxl
import pytest

from assistant.app.campaigns.loading import load_cast, load_map
from assistant.cli import main
from assistant.errors import Trouble
from assistant.games.fish.sea_map import read_map
from assistant.games.fish.state import Fish
from assistant.games.fish.traits import from_text
from assistant.rules.records import items

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
CLEAN = (EXAMPLES / "reef.csv").read_text("utf-8")


@pytest.fixture
def load(tmp_path, data_dir):
    """Loads text, or a workbook from {title: rows}, and returns the lines of the reply."""

    def load(content, name="cast.csv", game="fish"):
        if isinstance(content, str):
            (tmp_path / name).write_text(content, "utf-8")
        else:
            book = openpyxl.Workbook(write_only=True)
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                sheet.sheet_state = "hidden" if title == "Old" else "visible"
                for row in rows:
                    sheet.append(row)
            book.save(tmp_path / (name := "cast.xlsx"))
        return load_cast(tmp_path / name, data_dir, "mine", game)[1].split("\n")

    return load


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        f"```csv\n{CLEAN}```\n".encode(),
        CLEAN.replace("Ink, Armor x2", "\uff29\uff4e\uff4b\u3001Armor\u3000\uff12").encode(),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        ("sep=;\nMy cast;;\n\n" + CLEAN.replace(",", ";").replace("Bite", " BITE ") + ";;;;;\n").encode(),
        CLEAN.replace(",3,3,", ',"3,0",3.0,').replace("yes", "TRUE").encode(),
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(data, tmp_path, data_dir, play):
    (tmp_path / "cast.csv").write_bytes(data)
    assert load_cast(tmp_path / "cast.csv", data_dir, "reef", "fish") == (
        "reef",
        "Loaded three characters.\nPlayers: Bubbles and Chloé.\nOpponents: Old Crab.",
    )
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
        (CLEAN * 20_000, "over the limit of 1 MB"),
        (CLEAN.replace(",no,", ",noo,"), "Line 4: Player must be yes or no"),
        (CLEAN.replace("yes", "Dana").replace(",no,", ",Dana,"), "whether Dana is a player or the GM"),
        (CLEAN.replace("Camo", "Camo (reef)"), r"Line 3: .* unlike 'Camo \(reef\)'"),
        (CLEAN + "Gill\n", "Line 5: It needs a number for bite"),
    ],
    ids=range(11),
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


def test_a_large_map_with_notes_loads_up_to_the_stated_limit(tmp_path, data_dir):
    place = f'[[places]]\nname = "a cave"\ncolumns = [1, 2]\nrows = [1, 2]\nbrief = "{"Dark and cold. " * 20}"\n'
    text = 'title = "Wide"\nhexes = """\n' + ("m . " * 20 + "\n") * 40 + '"""\n'
    (tmp_path / "map.toml").write_text(text + place * 200)
    assert load_map(tmp_path / "map.toml", data_dir, "wide")[1].startswith("The map is now Wide")
    (tmp_path / "map.toml").write_text(text + place * 300)
    with pytest.raises(Trouble, match="over the limit of 100 kB"):
        load_map(tmp_path / "map.toml", data_dir, "wide")


@pytest.mark.parametrize(
    ("written", "traits"),
    [
        *((text, ("Camo", "Camo")) for text in ("Camo 2", "camo II", "Camo (2)", "Camo (x2)", "2x Camo", "2 Camo")),
        *((text, ("Camo", "Camo")) for text in ("Camo \u00d7 2", "Camo: 2", "Camo twice", "Camo times two", "Camo2")),
        ("Leap Spiny Norman 2 Armour", ("Leap", "Spiny Norman", "Spiny Norman", "Armor")),
        ("2 Leap 3 Ink", ("Leap", "Leap", "Ink", "Ink", "Ink")),
        ("Leap & Ink + Cool", ("Leap", "Ink", "Cool")),
        ("Catch 22; Lynx 2; Big Fin x2", ("Catch 22", "Lynx 2", "Big Fin", "Big Fin")),
        ("Cool Hat; Language (Uasi)", ("Cool Hat", "Language (Uasi)")),
    ],
)
def test_traits_are_counted_as_they_are_written(written, traits):
    assert from_text(items(written)) == traits


def test_every_invented_trait_is_named_with_the_nearest_in_the_book(load):
    assert load("Name,PC,Bite,Swim,Magic,Trait 1,Trait 2\nGill,y,3,3,4,Posion,Juggling\nRay,y,4,4,2,Ink,Posion\n")[
        3:
    ] == [
        "Posion (Gill and Ray) is taken as an invented Trait, which changes no dice. The book's nearest is Poison.",
        "Juggling (Gill) is taken as an invented Trait, which changes no dice.",
    ]


@pytest.mark.parametrize(
    ("text", "players", "opponents", "is_a_guess"),
    [
        ("Name,Bite,Swim,Magic\nGill,3,3,4\nRay,5,5,0", "Gill and Ray", "none", True),
        ("Name,Bite,Swim,Magic\nGill,3,3,4\nRay,9,5,0", "none", "Gill and Ray", True),
        ("Critter,Bite,Swim,Magic\nGill,3,3,4", "none", "Gill", False),
        ("Name,Player,Bite,Swim,Magic\nGill,Priya,3,3,4\nRay,,5,5,0\nZed,GM,5,5,0", "Gill", "Ray and Zed", False),
        ("Name;Player;Bite;Swim;Magic\nGill;WAHR;3;3;4\nRay;FALSCH;5;5;0", "Gill", "Ray", False),
        ("Name,Player,Type,Bite,Swim,Magic\nGill,Priya,eel,3,3,4\nRay,Dana,NPC,5,5,0", "Gill", "Ray", False),
        ("Name,Bite,Swim,Magic\nThe party\nGill,9,3,4\n\nMonsters:\nRay,5,5,0", "Gill", "Ray", False),
        ("Name,Player,Bite,Swim,Magic\nNone,yes,3,3,4\nTotal,no,3,3,4", "None", "Total", False),
        ("Name,Player,Bite,Swim,Magic\nGill,1,3,3,4\nAverage,0,1,2,2", "Gill", "Average", False),
    ],
    ids=range(9),
)
def test_the_reply_says_who_is_on_which_side_and_owns_up_to_a_guess(load, text, players, opponents, is_a_guess):
    reply = load(text)
    assert reply[1:3] == [f"Players: {players}.", f"Opponents: {opponents}."]
    assert any("gives no side" in line for line in reply) == is_a_guess


def test_a_row_that_gives_no_side_keeps_that_of_the_fish_it_replaces(load):
    load(CLEAN)
    assert load("Name,Bite,Swim,Magic\nbubbles,5,3,4\nOld Crab,4,3,3")[1:] == [
        "Players: Bubbles.",
        "Opponents: Old Crab.",
        "This replaces Bubbles and Old Crab.",
    ]


def test_no_row_is_passed_over_in_silence(load):
    reply = load(CLEAN + "#Eel,no,1,1,1\nSum,,9,10,6\nNext week: the wreck\n")
    assert reply[-1] == (
        "I passed over line 5 ('#Eel'), line 6 (Sum, taken for a row of totals) and line 7 ('Next week: the wreck')."
    )


def test_an_opponent_may_have_a_class(load, play):
    rows = 'Wyvern,flier,6,2,\nMaud,thief,,,"Hardy x2, fire blot"\n'
    reply = load(f"Name,Class,HP,Bonus,Spells\n{rows}", game="halberds")
    assert reply[1:3] == ["Players: Maud.", "Opponents: wyvern."]
    assert "no side for Wyvern" in reply[3] and reply[4].endswith("The book's nearest is fire bolt.")
    assert play(campaign="mine").health == {"Maud": 5}


def test_the_secrets_in_the_reply_stay_out_of_the_log_and_the_recap(load, play, data_dir, capsys):
    assert "Vexmaw" in load(CLEAN + "Vexmaw,no,9,1,0,Mind Control\n")[2]
    main(["campaigns", "log", "--campaign", "mine", "--data-dir", str(data_dir)])
    told = capsys.readouterr().out + play(campaign="mine")("recap")
    assert "The cast is loaded" in told and not any(secret in told for secret in ("Vexmaw", "Mind", "four"))


def test_a_character_answers_to_the_person_who_plays_it(load, play):
    rows = "Gill,Tom Reed,5,4,1,Gilly\nMarina,sue@example.org,3,3,4,\nPip,Pip,3,3,4,\nMoray,GM,7,3,0,\n"
    load(f"Name,Played by,Bite,Swim,Magic,Nicknames\n{rows}")
    table = play(campaign="mine")
    assert table("Tom takes two").startswith("Gill takes two")
    assert [fish.nicknames for fish in table.state.fish.values()] == [("Gilly", "Tom"), (), ()]


def test_names_that_would_give_trouble_load_and_are_pointed_out(load, play):
    names = ("Undo", "Sunrise", "Ольга", "שרה", "Morris", "Boris")
    assert load("Name,Player,Bite,Swim,Magic\n" + "".join(f"{name},yes,3,3,4\n" for name in names))[3:] == [
        "Undo already means something to me, so say 'character Undo', or choose another name.",
        "Sunrise already means something to me, so choose another name.",
        "I can't listen for שרה, so add a nickname in English letters, or type it.",
        "I listen for Ольга as Olga. Add a nickname if that is not how it sounds.",
        "Morris sounds like Boris, so I may have to ask which you mean.",
    ]
    game = play(campaign="mine")
    assert "cancelled" in game("Boris bites", "undo")
    game("character Undo takes one wound", "Ольга takes two wounds")
    assert (game.health["Undo"], game.health["Ольга"]) == (6, 5)


def test_a_workbook_with_a_sheet_for_each_side(load, play):
    header = ["Name", "Job", "Hits", "Shield"]
    sheets = {
        "Notes": [["Name", "Type"], ["Ruby", "loot"]],
        "Party": [["Autumn campaign"], [], [None, *header], [None, "Maud", "thief", 6.0, True]],
        "Monsters": [header, ["Wyvern", "flier", 6], ["Total", None, "=SUM(C2:C2)"]],
        "Old": [header, ["Maud", "bard"]],
    }
    assert load(sheets, game="halberds")[1:] == [
        "Players: Maud.",
        "Opponents: wyvern.",
        "I passed over sheet Notes (no header row), row 3 of sheet Monsters (Total, taken for a row of totals)"
        " and sheet Old (hidden).",
    ]
    assert play(campaign="mine").state.heroes["Maud"].shield


def test_a_bad_workbook_names_the_cause(load, tmp_path, data_dir):
    with pytest.raises(Trouble, match=r"Row 2 of sheet Sea: Swim must be a whole number, not '=B2\+1'"):
        load({"Sea": [["Name", "Bite", "Swim", "Magic"], ["Gill", 3, "=B2+1", 3]]})
    with zipfile.ZipFile(tmp_path / "cast.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", bytes(6_000_000))
    with pytest.raises(Trouble, match="over the limit of 5 MB of sheets"):
        load_cast(tmp_path / "cast.xlsx", data_dir, "mine", "fish")
    with pytest.raises(Trouble, match="not a workbook"):
        load(CLEAN, "cast.xlsx")
    with pytest.raises(Trouble, match=r"as \.xlsx or CSV"):
        load(CLEAN, "cast.ods")


def test_empty_lines_are_not_rows(load):
    assert load(CLEAN + "\n" * 900_000 + "Gill,yes,3,3,4")[0] == "Loaded four characters."


def test_toml_that_notepad_saved_as_txt(load):
    reply = load('title = "Mine"\n[party.Gill]\nbite = 3\nswim = 3\nmagic = 9\n', "cast.toml.txt")
    assert reply[1:] == ["Players: Gill.", "Opponents: none.", "I ignored: title."]


def test_a_spare_column_and_impossible_hits_are_pointed_out(load):
    assert load("Name,Player name,Player,Class,Hits\nMaud,Priya,yes,thief,0\n", game="halberds")[3:] == [
        "Maud can't have 0 hits at full health, so has the usual 3.",
        "I ignored: Player name.",
    ]
