"""Opponents and the books' own entries can be renamed or deleted, in play or out of it."""

from assistant.messages.play import Commanded


def test_a_scenario_critter_is_renamed_and_deleted_off_stage(play):
    table = play(game="fish")
    table("rename Clark to Gordon")
    assert "Gordon" not in table.health
    assert "half-blind" in table.loop.table.game.lookups["brief"](table.state, who="Gordon")
    assert "Gordon" in table("Gordon takes two wounds")
    table("delete Ethel", "yes")
    names = {name for _, name in table.loop.table.game.names(table.state)["who"]}
    assert names.isdisjoint({"Clark the Shark", "Ethel the Frog"})


def test_one_of_a_group_becomes_an_individual_and_a_kind_is_renamed_or_deleted(play):
    table = play(game="halberds")
    table("add three guards", "the second guard takes a hit", "rename the second guard to Grim")
    assert (table.health["Grim"], table.health["guard 2"], table.health["guard 3"]) == (2, 0, 3)
    table("rename the guards to wardens")
    assert table("how many wardens are left") == "Two wardens left."
    table.send(Commanded("rename", {"who": "troll", "name": "hulk"}))
    assert "hulk" not in table.health
    assert table("add a hulk") == "A hulk, six hits."
    table("delete the dragon", "yes")
    assert "dragons" not in table.loop.table.game.lookups["explain_kind"](table.state)
