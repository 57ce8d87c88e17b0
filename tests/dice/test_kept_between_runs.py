from assistant.messages.play import Commanded


def test_a_power_cut_in_the_middle_of_an_explosion_loses_no_die(play):
    table = play(campaign="cut")
    table("we'll call out our own rolls", "roll 2d6!+1", "a six and a two")
    table.close()
    assert play(campaign="cut")("three").startswith("Twelve.")


def test_a_roll_stored_as_a_count_and_sides_goes_on(play):
    table = play(campaign="old")
    table("we'll call out our own rolls")
    table.send(Commanded("roll", {"count": 3, "sides": 4, "minus": 2}))
    table("a four and a two")
    table.close()
    table = play(campaign="old")
    assert table("one") == "Five. Seven on three d four, minus two."
    assert table("roll that again") == "Throw three d four."


def test_reading_each_die_is_remembered(play):
    table = play()
    table("always read each die")
    table.close()
    table = play()
    assert table("roll three dice", dice=[4, 6, 1]) == "Eleven. Four, six, one."
    assert table("roll with advantage", dice=[4, 6]) == "Six, the higher of four and six."
    assert table("stop reading each die", "roll three dice", dice=[4, 6, 1]) == "Eleven."
