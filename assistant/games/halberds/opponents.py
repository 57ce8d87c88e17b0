"""The book's 32 opponents."""

from dataclasses import replace

from assistant.games.halberds.state import Edge, Kind

_LISTED = (
    Kind("bandit", "bandits", 1, (Edge(1, "at threats, blackmail, ambush and hiding", ("threaten", "blackmail", "ambush", "hide")),)),
    Kind("bard", "bards", 1, (Edge(2, "at performing and mocking", ("sing", "dance", "perform", "story", "mock")),)),
    Kind("basilisk", "basilisks", 6, (Edge(3, "with its miasma", ("poisonous miasma",), "attack"),)),
    Kind("bear", "bears", 3, (Edge(2, "when hurt or defending its young", ("young",), "hurt"),)),
    Kind("boar", "boars", 3, (Edge(2, "on its first charge", ("charge",), "first"),), ("wild boar",)),
    Kind("bureaucrat", "bureaucrats", 1, (Edge(1, "with paperwork", ("paperwork",)),)),
    Kind("demon", "demons", 8, (Edge(3, "with its flaming weapon", ("flaming weapon",), "attack"),)),
    Kind("dragon", "dragons", 10, (Edge(6, "with its breath", ("dragon breath", "fire breath", "breath"), "attack"),)),
    Kind("dwarf", "dwarves", 4, (Edge(2, "with stone", ("stone",)),)),
    Kind("elf", "elves", 1, (Edge(2, "with charm", ("charm",)),)),
    Kind("frogling", "froglings", 1, (Edge(1, "on its first jump", ("jump",), "first"),), ("frog ling",)),
    Kind("general", "generals", 7, (Edge(3, "at war", ("war",), "fight"),)),
    Kind("ghoul", "ghouls", 2, (Edge(2, "underground, with its aura of fear", ("aura of fear",), "attack"),)),
    Kind("giant", "giants", 10, (Edge(5, "when its size counts", ("size",), "fight"),)),
    Kind("guard", "guards", 3, aliases=("town guard", "city guard")),
    Kind("harpy", "harpies", 3, (Edge(2, "with charm", ("charm",)),)),
    Kind("hellhound", "hellhounds", 5, (Edge(2, "with its fire breath", ("fire breath", "breath"), "attack"),), ("hell hound",)),
    Kind("hero", "heroes", 6, (Edge(2, "in a fight", (), "fight"),)),
    Kind("knight", "knights", 5, (Edge(2, "in a fight", (), "fight"),)),
    Kind("lizard person", "lizard people", 2, (Edge(1, "at telling stories", ("story",)),), ("lizard man", "lizard folk", "lizard")),
    Kind("medusa", "medusas", 4, (Edge(3, "with her snake hair", ("hair",), "attack"), Edge(2, "with her voice", ("voice", "charm")))),
    Kind("minotaur", "minotaurs", 6, (Edge(2, "in its labyrinth", ("labyrinth",), "attack"),)),
    Kind("mummy", "mummies", 5, (Edge(2, "with its voice", ("voice",), "attack"), Edge(-1, "when facing water", ("water",)))),
    Kind("naga", "nagas", 7, (Edge(3, "with flames and charm", ("sea of flames", "charm"), "attack"),)),
    Kind("orc", "orcs", 1, (Edge(1, "with violence or iron", ("iron",), "fight"),), ("ork",)),
    Kind("spy", "spies", 1, (Edge(2, "at forging, lying, sneaking and disguise", ("forge", "lie", "sneak", "disguise")),)),
    Kind("thief", "thieves", 1, (Edge(1, "at sneaking, climbing and stealing", ("sneak", "climb", "steal")),)),
    Kind("troll", "trolls", 6, (Edge(3, "on solid ground", (), "fight"),)),
    Kind("vampire", "vampires", 9, (Edge(3, "with domination", ("domination",), "attack"),)),
    Kind("werewolf", "werewolves", 4, (Edge(2, "in its wild shape", (), "fight"),)),
    Kind("witch", "witches", 5, (Edge(2, "with charm and curses", ("charm", "curse"), "attack"),)),
    Kind("wolf", "wolves", 2, aliases=("wardog", "war dog")),
)  # fmt: skip
OPPONENTS = {kind.name: kind for kind in _LISTED}


def has_a_known_bonus(kind: Kind) -> bool:
    """Anybody may read the book."""
    return kind.is_told or (kind.name in OPPONENTS and kind.edges == OPPONENTS[kind.name].edges)


def renamed(kind: Kind, name: str, plural: str, aliases: tuple[str, ...]) -> Kind:
    return replace(kind, name=name, plural=plural, aliases=aliases, is_told=has_a_known_bonus(kind))
