"""The rulings that a table can change."""

from assistant.rules.roster import Option

OPTIONS = {
    "players_win_ties": Option(
        "players win ties",
        "a player fish wins any tie with a GM critter",
        ("players win all ties", "ties go to players"),
    ),
    "harmless_bite_back": Option(
        "harmless bite back", "a defender who wins by biting back only avoids harm", ("harmless biting back",)
    ),
    "double_success": Option(
        "double success",
        "twice the other total is twice as good",
        (
            "double successes",
            "doubles",
            "doubling",
            "double damage",
            "advanced",
            "advanced optional",
            "criticals",
            "crits",
        ),
    ),
    "double_everything": Option(
        "double everything", "a double success doubles Crunch and Poison too", needs="double_success"
    ),
    "armor_for_swim_only": Option("armor for swim only", "Armor is no help when biting back", ("swim only armor",)),
    "spines_once": Option("spines once", "spines wound once a bite, not once a wound", ("spines once per bite",)),
    "magic_cap": Option(
        "magic cap", "Magic counts as eight at most", ("magic cap at eight", "cap on magic", "magic limit")
    ),
    "round_robin": Option(
        "round robin",
        "the players take turns to swap",
        ("round robin swapping", "round robin swaps", "round robin swap", "rotating swaps", "player swaps"),
    ),
}
