"""The critters of Fins in the Set. The book gives them no numbers, so these are ours, and a GM can edit them."""

from assistant.games.fish.state import Fish

_EEL = ("Shock", "Camo", "Disgusting")

CRITTERS = {
    "Big Kahuna": Fish(7, 5, 1, ("Armor",), nicknames=("hammerhead",)),
    "Clark the Shark": Fish(2, 1, 1, nicknames=("old shark",)),
    "Cleaner fish": Fish(1, 3, 1, ("Cleaner",), nicknames=("cleaners",)),
    "Border Ruffians": Fish(3, 4, 0, nicknames=("ruffian", "border ruffian", "border patrol", "patrol")),
    "Dunkleosteus": Fish(10, 1, 0, ("Armor",) * 4, nicknames=("dunk", "dunkle", "dunky", "tyrant")),
    "Court": Fish(3, 3, 0, levels=5, nicknames=("courtier", "courtiers", "court fish", "dunkleosteus's court")),
    "electric eels": Fish(3, 3, 3, _EEL, nicknames=("eel", "electric eel")),
    "Princess Patti": Fish(6, 4, 4, _EEL, nicknames=("patty", "princess patty")),
    "Spiny Norman": Fish(
        1, 1, 8, ("Armor",) * 3 + ("Spiny Norman",) * 2, nicknames=("puffer", "puffer fish", "pufferfish")
    ),
    "Harry Organs": Fish(5, 5, 2, ("Smart", "Skulk", "Language (Uasi)"), nicknames=("snapper",)),
    "Ethel the Frog": Fish(0, 1, 7, ("Camo", "Fade", "Breath Air", "Language (Uasi)")),
    "Doug Piranha": Fish(5, 4, 0, ("Crunch",), nicknames=("piranhas", "piranha brothers")),
    "Dinsdale Piranha": Fish(5, 4, 0, ("Crunch",), nicknames=("piranhas", "piranha brothers")),
    "nippers": Fish(2, 3, 0, nicknames=("nipper",)),
}
SCHOOLS = ("Cleaner fish", "Border Ruffians", "Court", "electric eels", "nippers")
PRONOUNS = {
    **dict.fromkeys(("Big Kahuna", "Clark the Shark", "Dunkleosteus", "Spiny Norman", "Harry Organs"), "he"),
    **dict.fromkeys(("Doug Piranha", "Dinsdale Piranha", "Sharky", "Flounder"), "he"),
    **dict.fromkeys(("Princess Patti", "Ethel the Frog", "Pearl"), "she"),
}
"""For the scenario's critters and the demo's players. Anybody else's is learned from the table's talk."""
HIDDEN = ("Ethel the Frog",)
"""The menu of critters, which the GM steps through aloud, leaves these out until they are met."""
