"""The fish game by buttons alone."""

from assistant.rules.game import Asks, MenuItem
from assistant.rules.roster import WHO

MENU = (
    MenuItem("Bite", "bite"),
    MenuItem("Cast a spell", "cast_spell"),
    MenuItem("Try a task", "task"),
    MenuItem("Wound", "wound"),
    MenuItem("Heal", "heal"),
    MenuItem("Sunrise", "sunrise"),
    MenuItem("Move the party", "travel"),
    MenuItem("What do we see", "look_around"),
    MenuItem("New fish", "new_fish"),
)
MORE_MOVES = (
    MenuItem("Bite, with a bite back", "bite", slots={"defence": "bite"}),
    MenuItem("Race", "contest"),
    MenuItem("Shock", "shock"),
    MenuItem("Roll an Attribute", "roll_attribute"),
    MenuItem("Extra dice for the next roll", "aid", (WHO, Asks("extra", "How many?", (1, 9)))),
    MenuItem("Set levels, or revive", "set_levels", (WHO, Asks("levels", "How many left?", (0, 7)))),
    MenuItem("Bring in a critter", "meet", (Asks("who", "Which?", "scenario_critter"),)),
    MenuItem("Everyone advances", "advance"),
    MenuItem("Raise an Attribute", "raise_attribute", (WHO, Asks("attribute", "Which?", "attribute_name"))),
    MenuItem(
        "Set the Attributes",
        "edit_fish",
        (WHO, *(Asks(each, f"How many in {each.capitalize()}?", (0, 20)) for each in ("bite", "swim", "magic"))),
    ),
    MenuItem("Add a Trait", "add_traits"),
    MenuItem("Lend a Trait until sunrise", "add_traits", slots={"briefly": True}),
    MenuItem("What was lent wears off", "wear_off"),
    MenuItem("Remove a Trait", "remove_traits", (WHO, Asks("traits", "Which Trait?", "trait"))),
    MenuItem("Choose a caster's cubes", "use_cube_sets", (WHO, Asks("sets", "Which set?", "boxed_set"))),
    MenuItem("Swim to a critter's waters", "visit", (Asks("host", "Whose?", "scenario_critter"),)),
    MenuItem("Place the party", "place_party", (Asks("column", "Column?", (1, 40)), Asks("row", "Row?", (1, 40)))),
)
