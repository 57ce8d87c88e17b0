"""The open table by buttons alone."""

from assistant.rules.game import Asks, MenuItem
from assistant.rules.roster import WHO

_WHOM, _COUNTER, _KEPT = (
    Asks("targets", "For whom?"),
    Asks("counter", "Of what?", "counter"),
    Asks("counter", "Which?", "kept_counter"),
)

MENU = (
    MenuItem("Next turn", "next_turn"),
    MenuItem("Score", "score", (_WHOM,), {"counter": "points"}),
    MenuItem("What's the score", "read_score"),
    MenuItem("Whose turn", "whose_turn"),
    MenuItem("Roll a saved roll", "roll_for"),
    MenuItem("Damage", "wound"),
    MenuItem("Heal", "heal"),
    MenuItem("Tick a clock", "tick"),
    MenuItem("Add a player", "add_players"),
)
MORE_MOVES = (
    MenuItem("Roll for turn order", "roll_order"),
    MenuItem("Take turns in the order of joining", "set_order"),
    MenuItem("Give the turn", "give_turn", (WHO,)),
    MenuItem("Set initiative", "set_initiative", (_WHOM, Asks("numbers", "What number?", (1, 40)))),
    MenuItem("Move somebody in the order", "place_in_order", (WHO, Asks("after", "After whom?"))),
    MenuItem("Next round", "next_round"),
    MenuItem("Reverse the order", "reverse_order"),
    MenuItem("End the turn order", "end_order"),
    MenuItem("Take some", "take", (_WHOM,)),
    MenuItem("Add to a counter", "score", (_WHOM, _COUNTER)),
    MenuItem("Take from a counter", "spend", (_WHOM, _KEPT), {"at_most": True}),
    MenuItem("Pay somebody", "hand_over", (Asks("giver", "Who pays?"), Asks("targets", "To whom?"), _KEPT)),
    MenuItem("Set a counter", "set_counter", (_WHOM, _COUNTER)),
    MenuItem("Set hit points", "edit_counter", (WHO,), {"counter": "hit points"}),
    MenuItem("Set a maximum", "set_maximum", (_COUNTER,)),
    MenuItem("New counter for the table", "new_counter"),
    MenuItem("New game", "rematch"),
    MenuItem("Reset a counter", "reset_counter", (_KEPT,)),
    MenuItem("Stop counting", "drop_counter", (_KEPT,)),
    MenuItem("Start a clock", "new_clock"),
    MenuItem("Take a tick back", "tick", slots={"is_back": True}),
    MenuItem("Empty a clock", "set_clock"),
    MenuItem("Remove a clock", "drop_clock"),
    MenuItem(
        "Add opponents",
        "add_opponents",
        (Asks("count", "How many?", (1, 20)), Asks("hit_points", "Hit points each?", (0, 200))),
    ),
    MenuItem("Save a roll", "save_roll", (WHO, Asks("bonus", "Its bonus?", (0, 20)))),
    MenuItem("Forget a saved roll", "forget_roll"),
)
