"""Just Halberds by buttons alone."""

from assistant.rules.game import Asks, MenuItem
from assistant.rules.roster import WHO

_HERO = Asks("who", "Who?", "hero")
_CONDITION = Asks("condition", "Which?", "condition_name")

MENU = (
    MenuItem("Attack", "attack"),
    MenuItem("Cast a spell", "cast_spell"),
    MenuItem("Check", "check"),
    MenuItem("Guard", "guard"),
    MenuItem("Add opponents", "add_foes"),
    MenuItem("Give a hit", "wound"),
    MenuItem("Heal", "heal"),
    MenuItem("End the fight", "end_fight"),
    MenuItem("New character", "new_hero"),
)
MORE_MOVES = (
    MenuItem("Check, against a bonus", "check", (Asks("defender_bonus", "The referee's bonus?", (0, 6)),)),
    MenuItem("A bonus for the next roll", "aid", (WHO, Asks("bonus", "How much?", (1, 6)))),
    MenuItem("Stop guarding", "stop_guarding"),
    MenuItem("Give the initiative", "give_initiative"),
    MenuItem(
        "Say where an opponent is", "set_place", (Asks("who", "Who?", "placed"), Asks("place", "Where?", "place_name"))
    ),
    MenuItem("Get up", "get_up", (_HERO,)),
    MenuItem("Give a condition", "set_condition", (_HERO, _CONDITION)),
    MenuItem("Lift a condition", "set_condition", (_HERO, _CONDITION), {"holds": False}),
    MenuItem("Kill", "fell", (WHO,)),
    MenuItem("Set hits", "set_hits", (WHO, Asks("hits", "How many left?", (0, 12)))),
    MenuItem("Bandage", "tend", (_HERO,)),
    MenuItem("Tourniquet", "stop_bleeding"),
    MenuItem("Rest for the night", "rest"),
    MenuItem("Weeks pass", "rest", (Asks("weeks", "How many weeks?", (1, 20)),)),
    MenuItem("Break a bone", "injure", (_HERO, Asks("part", "Which?", "limb"))),
    MenuItem("Mend bones", "mend_bones", (_HERO,)),
    MenuItem("Roll on the death table", "roll_death", (_HERO,)),
    MenuItem("Revive", "revive", (_HERO,)),
    MenuItem("Learn", "learn"),
    MenuItem("Forget", "forget", (_HERO, Asks("talent", "Forget what?", "held"))),
    MenuItem("Change armor", "edit_hero", (_HERO, Asks("armor", "Which armor?", "armor_name"))),
    MenuItem("Take up a shield", "edit_hero", slots={"shield": True}),
    MenuItem("Drop a shield", "edit_hero", slots={"shield": False}),
    MenuItem("Take all gear off", "move_gear", (_HERO,)),
    MenuItem("Put it back on", "move_gear", (_HERO,), {"is_on": True}),
    MenuItem(
        "Gain an item", "gain_item", (_HERO, Asks("item", "Which?", "stock_item"), Asks("bonus", "Its bonus?", (0, 4)))
    ),
    MenuItem("Lose an item", "lose_item", (_HERO, Asks("item", "Which?", "held_item"))),
    MenuItem(
        "Change an opponent's entry",
        "edit_kind",
        (Asks("kind", "Which?", "kind"), Asks("hits", "How many hits?", (1, 20)), Asks("bonus", "Its bonus?", (0, 6))),
    ),
)
