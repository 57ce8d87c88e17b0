import re

import pytest

from assistant.dialogue.secrecy import known
from assistant.messages.play import Typed
from assistant.messages.sound import Heard
from assistant.messages.view import Handled
from tests.support.screen import Screen

ASKS_FIRST = "That's for the GM's ears, and I can only answer aloud."


@pytest.fixture
def table(play):
    table = Screen(play())
    table.fill("New critter", name="Moray", written_traits="Moonbeam")
    table.fill("Bring in", "Moray")
    assert table.aloud == "Moray is in play."
    return table


def test_a_doubtful_name_of_somebody_unmet_is_read_back_only_once_it_is_said_twice(play):
    game = play()
    assert "Say it again" in game.send(Heard("doug bites pearl", 0.75))
    assert "Say it again" in game.send(Heard("dinsdale bites pearl", 0.75))
    assert game.send(Heard("dinsdale bites pearl", 0.75)) == "Did you say: dinsdale bites pearl?"


def test_the_gm_prepares_unseen_and_brings_in_with_a_sentence(play):
    table = Screen(play())
    assert "waits off stage" in table.gm("new critter called Old Crab, bite two, swim one, magic zero")
    assert table.fill("Rename", "Old Crab", name="Nipster").recorded
    assert table.fill("Delete", "Harry Organs").unfinished.reason == "Delete Harry Organs?"
    assert table.fill("Delete", "Harry Organs", answers={"confirm": "yes"}).recorded
    off_stage = [sheet.name for sheet in table.side("gm").off_stage()]
    assert off_stage[0] == "Nipster" and "Harry Organs" not in off_stage
    assert "Nipster" not in table.sent_to_players() and table.told_to_players().count(".") == 2  # the greeting
    table.gm("bring in Nipster")
    assert table.aloud == "Nipster is in play."
    assert table.log().endswith("\n\n- Nipster is in play.\n")


def test_the_tables_correction_undo_and_why_pass_over_what_the_gm_prepared(table):
    bite = table("Moray bites Pearl, fifteen against ten", dice=[1] * 6)
    table.fill("Save", "Moray", swim=9)
    assert table.aloud == "" and table("repeat") == bite and "Moray rolled" in table("why")
    assert "Flounder takes one" in table("No, I meant Flounder")
    for line, left in (("undo", (6, 7)), ("undo", (7, 7)), ("redo", (6, 7)), ("redo", (7, 6))):
        table(line)
        fish = table.play.state.fish
        assert (fish["Pearl"].levels, fish["Flounder"].levels, fish["Moray"].swim) == (*left, 9), line
    assert "Swim is now nine" in table.log(secrets=True) and "nine" not in table.log()
    table("undo", "undo", "undo")
    assert table.play.state.reserve["Moray"].swim == 9
    assert table("undo") == "Nothing to undo."


def test_an_unseen_change_goes_with_the_move_that_it_needs_and_the_gm_is_told(play):
    table = Screen(play(game="open"))
    table("add a goblin")
    table.fill("New saved roll", title="sunray", who="goblin", dice="d20+5")
    table("undo")
    assert "goblin" not in table.play.state.people and "undone too" in table.confided
    table("redo")
    assert "sunray" not in table.sent_to_players()


def test_a_critters_traits_count_in_an_open_roll_but_only_the_gm_hears_them_named(table):
    table.fill("Save", "Moray", bite=2, swim=2, written_traits="Armor, Weapon, Lunge, Poison")
    table("Moray bites Pearl, twenty against ten")
    assert table("why").startswith("One for the bite, one for something on Moray's sheet. Moray rolled four dice. ")
    assert "two for Bite, plus two for Weapon" in table.gm("why")
    table("full detail", "Pearl bites Moray", "why", "roll Moray's bite", "why", "undo", "undo", "redo", "why")
    for trait in ("Armor", "Weapon", "Lunge", "Poison", "two for Bite", "two for Swim"):
        assert trait not in table.told_to_players() + table.log()
    assert "Secret: Moray's bite" not in table.log(secrets=True)


def test_a_refusal_that_comes_of_a_secret_sheet_is_explained_only_to_the_gm(table):
    assert table("Moray shocks Pearl") == "I can't do that. The GM can say: allow it."
    assert table.confided == "Moray has no Shock."
    table.gm("allow it")
    assert table.aloud == "Pearl takes one, six left." and table("why") == "One for something on Moray's sheet."
    assert table("Pearl shocks Moray").startswith("Pearl has no Shock.")
    assert table("what are the odds if Moray bites Pearl") == "That's in the GM's view."
    assert table("Does Moray bite Pearl?") == "Go ahead with Moray's bite on Pearl?"


def test_what_the_gm_lent_a_critter_wears_off_unsaid(table):
    table.gm("Moray gets Armor until sunrise")
    assert table("the sun comes up") == "Sunrise. Nobody needed healing." and "Moray loses Armor" in table.confided


def test_with_no_private_channel_the_gm_can_still_learn_why(play):
    game = play()
    assert ASKS_FIRST in game("Doug shocks Pearl") and game("yes") == "Doug Piranha has no Shock."
    assert "Crunch" not in game("Doug bites Pearl, twenty against ten", "why")
    assert ASKS_FIRST in game("secretly, why?") and "one for Crunch" in game("yes")
    assert "Crunch" not in game("why")


def test_a_bonus_is_secret_unless_it_is_the_books_or_was_said_aloud(play):
    table = Screen(play(game="halberds"))
    table.gm("add a lich with nine hits and plus three")
    assert "The lich six, before any bonus." in table("Boris attacks the lich, eight against six")
    assert "The lich nine, including plus three" in table.confided
    assert "The lich nine, including any bonus." in table("Boris attacks the lich, ten against nine including bonuses")
    assert "three" not in table("why") and "six" not in table("make that plus one", "why")
    table("I'll call my dice", "the lich attacks Boris")
    assert table("what are the odds") == "That's in the GM's view." and "per cent" in table.confided
    assert table("ten including the bonus").startswith("Ten. Boris")
    table("cancel", "add an ogre with five hits and plus two")
    assert "The ogre eight, including plus two" in table("Boris attacks the ogre, eight against six")


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("fish", ["Harry takes two wounds", "heal Harry", "roll Harry's swim", "Harry races Pearl"]),
        ("halberds", ["add a lich with nine hits and plus three", "roll for the lich"]),
    ],
)
def test_a_secret_roll_or_wound_brings_nobody_in(play, game, lines):
    table = Screen(play(game=game))
    before = table.play.loop.table.game.for_players(table.play.state)
    table.gm(*lines)
    assert table.aloud == "The GM made a secret roll."
    assert table.play.loop.table.game.for_players(table.play.state) == before


def test_the_gm_swaps_a_cube_from_behind_the_screen(table):
    table("Pearl casts a spell", "pick one, two, three and four")
    table.gm("swap one for nine")
    assert "replaces" in table.aloud


def test_a_guess_at_a_line_is_read_back_with_no_secret_name(table):
    now, question = table.play.loop.table, "Did you mean: Pearl bites Harry Organs?"
    assert known.read_back(now, "Pearl noms him", question) == "Did you mean: Pearl bites somebody?"
    assert known.read_back(now, "Pearl noms Harry", question) == question


def test_a_script_gets_no_secret_name_that_its_line_did_not_have(table):
    table("who is the tyrant")
    assert table.play.last.slots == {"who": None} and "Dunkleosteus" in table.confided


def test_the_gms_correction_of_an_open_roll_is_open(table):
    table("Moray bites Pearl, fifteen against ten")
    table.gm("No, I meant Flounder")
    assert table.aloud.startswith("Corrected. Flounder gets away. Moray fifteen") and "secret" not in table.log()


def test_at_the_open_table_opponents_wait_off_stage_and_an_ally_keeps_its_secrets(play):
    table = Screen(play(game="open"))
    assert "wait off stage" in table.gm("add three goblins with seven hit points each")
    table.gm("add an ogre called Vex", "Vex's betrayal is d20 plus nine")
    assert table.gm("who is off stage") == "Off stage: goblins and Vex."
    table("roll for initiative", "how is everyone", "what rolls are saved", "the goblins take two")
    assert not any(name in table.told_to_players() + table.log() for name in ("Vex", "goblin"))
    table.fill("Bring in", "goblins")
    assert table.aloud == "Three goblins are in play." and table.play.health["goblin 3"] == 7
    table.gm("bring in Vex")
    table("Vex joins the party", "read Vex's sheet", "what rolls are saved")
    assert (
        "betrayal" in table.confided and "betrayal" not in (table.told_to_players() + table.sent_to_players()).lower()
    )
    assert "Vex" in table("everyone scores two")


def test_the_gm_undoes_in_private_and_is_asked_before_undoing_the_tables_move(table):
    table("Pearl takes two wounds")
    table.gm("give Harry a trait called double agent")
    assert "double agent" in table.gm("why").casefold()
    assert table.gm("undo") == "Change undone." and table.aloud == ""
    assert table("redo") == "Nothing to redo."
    assert "Undo that?" in table.gm("undo")
    table.gm("yes")
    assert table.aloud == "The GM undoes a move. Pearl has seven."


def test_each_side_keeps_its_own_question_even_through_a_restart(play):
    game = play(game="halberds", campaign="keep")
    table = Screen(game)
    asked = table("I'll call my dice", "add two orcs", "Mira attacks the orcs")
    moment = table.side("table").moment
    assert "How many hits" in table.gm("add a lich")
    assert (table.aloud, table.side("table").moment) == ("", moment) and table.view.table.waiting_for in asked
    game.close()
    table = Screen(play(campaign="keep"))
    assert "lich" not in table.play.greeting and "lich" in table.side("gm").waiting_for
    assert "waits off stage" in table.gm("nine", "two")
    assert "Mira" in table("seven", "five") and table.play.loop.table.exchange is None
    assert "lich" not in table.told_to_players() + table.sent_to_players() + table.log()


def test_the_table_hears_only_what_it_would_see_of_an_edit(table):
    table("I'll call my dice", "Sharky bites Moray")
    table.fill("Save", "Moray", written_traits="Sunray", levels=0)
    assert table.aloud == "Moray has zero. Sharky's bite on Moray is off."
    assert table.log().endswith("- Moray has zero.\n")
    table.fill("Save", "Pearl", swim=5)
    assert table.aloud == "Pearl's Swim is now five."


@pytest.mark.parametrize(
    "line", ["roll 2d6 secretly", "secretly roll two dice", "make a secret roll of 2d6", "roll 2d6 behind the screen"]
)
def test_a_secret_roll_goes_to_the_gm(table, line):
    table("I'll call my dice", "put the party at column one, row one")  # it starts in row eleven
    assert table(line, dice=[6, 5]) == "The GM made a secret roll."
    assert table.confided.startswith("Eleven")
    assert not table.view.throws and "Eleven" in table.log(secrets=True)
    table("why", "repeat", "read each die", "undo", "redo", "recap", "where are we", "what are the odds")
    assert table("roll that again", dice=[6, 6]) == "The GM made a secret roll." and "Twelve" in table.confided
    assert not re.search("eleven|twelve", table.told_to_players() + table.log(), re.IGNORECASE)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("roll 2d6 secretly", "Eleven"),
        ("who's Harry?", "sly snapper"),
        ("GM brief on Harry", "sly snapper"),
        ("read Harry's sheet", "Skulk"),
        ("set Harry's swim to one", "Harry Organs"),
    ],
)
def test_with_no_private_channel_the_box_asks_first(play, line, answer):
    game = play()
    assert ASKS_FIRST in game(line, dice=[6, 5]) and answer not in game.last.reply
    assert answer in game("yes")


@pytest.mark.parametrize(
    "line",
    [
        "roll 2d6 for stealth secretly",
        "roll 2d6 secertly",
        "roll 2d6 and 1d4 in private",
        "roll 2d6 hidden",
        "quietly roll 2d6",
        "roll a d20 but don't say it out loud",
    ],
)
def test_no_way_of_asking_for_a_secret_roll_gets_an_open_one(table, line):
    table(line, "yes")
    assert table.play.loop.table.head.hidden.throws


@pytest.mark.parametrize(
    "line",
    [
        "Secretly, the duke is a traitor, write that down",
        "In secret the duke is a traitor. Make a note",
        "The duke is a traitor, don't tell them, write that down",
        "The duke is a traitor, write that down secretly",
    ],
)
def test_a_secret_note_may_be_asked_for_afterwards(table, line):
    table(line)
    assert "Noted: The duke is a traitor." in table.confided
    table("read the notes")
    assert "traitor" not in table.told_to_players() + table.log()


def test_sheets_cues_and_notes_arrive_in_the_gms_view(table):
    assert table("read Moray's sheet") == "That's in the GM's view." and "Moonbeam" in table.confided
    assert "unhurt" in table("how is Moray?")
    assert "new waters" not in table("put the party at column 20 row 11") and "Harry Organs" in table.confided
    table.gm("note that the pearl is cursed")
    assert table("read the notes") == "There are no notes." and "cursed" in table.gm("read the notes")


def test_a_player_may_take_the_name_of_somebody_unmet(table):
    table.fill("New critter", name="Old Crab", bite=9)
    assert table("new fish called Old Crab, bite three, swim four, magic three").startswith("Old Crab joins")
    assert table.play.state.reserve["Other Old Crab"].bite == 9 and "Other Old Crab" in table.confided


def test_a_command_to_the_box_itself_is_the_tables(table):
    table.gm("I'll call my dice")
    assert table.play.loop.table.chosen_source == "called" and "call out" in table.aloud


def test_a_form_asks_within_itself_and_leaves_the_rest_of_a_sheet_alone(play):
    table = Screen(play(game="halberds"))
    blank = table.fill("New character", audience="table", name="Ida", skill="search and rescue")
    assert blank.unfinished.question.key == "occupation" and not (table.aloud or table.view.table.waiting_for)
    table.fill("New character", audience="table", name="Ida", occupation="spy", skill="search and rescue")
    table.fill("Save", "Ida", audience="table", hits=2)
    assert (table.play.state.heroes["Ida"].skills, table.play.health["Ida"]) == (("search and rescue",), 2)
    assert table.play.loop.table.head.slots == {"who": "Ida", "hits": 2}
    assert not table.fill("Save", "Ida", audience="table", occupation="Spy").recorded and not table.aloud


def test_i_means_the_phones_own_character(table):
    table("I'm Sharky")
    table.tap(Typed("I take a wound, then I take two wounds"), "table", speaker="Pearl")
    assert table.play.health["Pearl"] == 4
    assert table("I take a wound").startswith("Sharky")
    table.tap(Typed("I'm Flounder"), "table")
    assert table.last(Handled).claimed == "Flounder"


@pytest.mark.parametrize("line", ["Flounder defends with her swim", "Pearl bites him", "he bites Pearl"])
def test_reading_about_somebody_unmet_does_not_put_them_in_the_next_fight(play, line):
    table = Screen(play())
    table.gm("who is Dunkleosteus", line)
    assert "Dunkleosteus" not in table.told_to_players() + table.sent_to_players()


def test_undo_passes_over_an_unseen_move_whose_amount_was_worked_out(play):
    table = Screen(play(game="open"))
    table("Thorin has ten hit points", "Thorin scores two")
    table.gm("Thorin drinks a potion and half 4 healing")
    assert "undone" in table("undo")


def test_only_the_gm_can_lead_the_party_to_a_critters_waters(table):
    start = table.play.state.voyage
    assert "allow it" in table("we swim to Clark's patch") and table.play.state.voyage == start
    table.gm("we swim to Clark's patch")
    assert table.play.state.voyage != start and "Clark" not in table.sent_to_players()


def test_odds_on_an_opponents_roll_are_the_gms_whether_or_not_it_has_one(play):
    table = Screen(play(game="open"))
    table("add a goblin", "save claw as 2d6")
    table.fill("New saved roll", title="claw", who="goblin", dice="d20+5")
    for title, confided in (("claw", "eighty per cent"), ("sting", "No such roll")):
        assert table(f"what are the odds of ten or more on the goblin's {title}?") == "That's in the GM's view."
        assert confided in table.confided
    assert "twenty" not in table("what are the odds of ten or more on claw?")
    assert table("what are the odds if the goblin rolls claw?") == "That's in the GM's view."


def test_the_gms_log_names_who_shocked_and_both_have_a_spells_telling(table):
    table.fill("Save", "Moray", written_traits="Shock")
    table.gm("Moray shocks Pearl")
    table("Pearl casts a spell", "pick the first and the second", "done", "The reef opens. We hide.", "let it stand")
    assert "- Moray's shock. Pearl takes one" in table.log(secrets=True) and "shock" not in table.log()
    assert all(table.log(secrets).count("The reef opens. We hide.") == 1 for secrets in (False, True))


def test_everybody_off_stage_is_listed(table):
    reply, waiting = table.gm("who is off stage?"), table.side("gm").off_stage()
    assert len(waiting) > 13 and all(sheet.name in reply for sheet in waiting)
