"""The rest of a line waits behind a question, also over a power cut."""


def test_behind_a_moves_own_question(play):
    game = play(campaign="kept")
    game("I'm Pearl", "we'll roll our own dice", "Sharky bites Doug, then he takes two and I take a wound")
    game.close()
    game = play(campaign="kept")
    assert game("Flounder takes a wound") == "Flounder takes one, six left."
    assert game("twenty", "ten").endswith("Which one: Sharky or Doug Piranha?")
    game.close()
    game = play(campaign="kept")
    assert game.greeting.endswith("Which one: Sharky or Doug Piranha?")
    game("Doug")
    assert game.health == {"Sharky": 7, "Flounder": 6, "Pearl": 6, "Doug Piranha": 3}


def test_a_new_move_drops_what_a_question_held_up_and_says_so(play):
    game = play()
    game("add Doug", "add Dinsdale", "Pearl takes a wound, the piranha takes two and the sun comes up")
    assert game("Flounder takes one") == "I've dropped the other two moves. Flounder takes one, six left."
    assert game.loop.table.queue == ()
