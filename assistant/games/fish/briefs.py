"""The rules and the scenario, retold for a GM who has not opened the book."""

from assistant.games.fish import cast, hexes
from assistant.games.fish.sea_map import read_map
from assistant.games.fish.sight import party_at
from assistant.games.fish.state import Sea
from assistant.games.fish.traits import TRAITS
from assistant.rules.intents import Subject, Thing, intent
from assistant.rules.names import does
from assistant.rules.refusal import Refusal
from assistant.rules.wording import capital, counted, listed, sentences

RULES = {
    "rolls": "Each side adds up its dice, and the higher total wins. A tie goes to the defender, or to a character against the GM.",
    "ties": "A tie goes to the defender, or to a character against the GM. A tied bite-back hurts nobody, and a tied race is a tie.",
    "difficulty": "The GM rolls one die for trivial, two for easy, three for average, five for hard, seven for very hard and nine for heroic.",
    "characters": "Split ten dice among Bite, Swim and Magic, and pick five Traits. Everyone speaks Solresol. Say new fish, and I'll guide you.",
    "biting": "The attacker rolls Bite, and the defender swims or bites back. A winning bite does one wound, plus Crunch and Poison.",
    "biting back": "Both roll Bite, and the defender adds Armor. Whoever rolls higher wounds the other. A tie hurts nobody.",
    "swimming": "Swim is for moving, racing and dodging bites. With Swim zero you can't move by yourself.",
    "wounds": "Everyone has seven damage levels, with no penalty for losing them. At zero you are lunch.",
    "healing": "Every living critter heals one level at sunrise. Say: the sun comes up.",
    "double success": "An optional rule: a total at least twice the other is twice as good, so a bite does two wounds.",
    "stacking": "Taking a Trait again adds its bonus again. Weapon can be taken only once. You may invent Traits.",
    "magic": "Throw nine cubes, pick one for each Magic die, and tell your spell. The GM may then swap one. Spells fade, make nothing lasting, and fail if you repeat an effect.",
    "swapping": "After the spell is told, the GM may trade one picked cube for one that was left. The spell works as changed. It should surprise, not ruin.",
    "advancement": "About every other game night, each player gains one Attribute die or one Trait. Say: everyone advances.",
    "movement": "The party moves one hex a turn and sees about six. Soupy water blocks sight, and from inside it you see one hex.",
    "setting": "The world is all sea, with no land, rock or metal. Nearly everything can think, and whatever fits in a mouth is food.",
    "items": "Fish own nothing. The GM may allow a rare healing weed or magic pearl, if somebody can carry it.",
    "scenario": "Fins in the Set. You are small fry under a raft of weed ruled by the Big Kahuna. After a talk with a passing giant, he offers a choice: scout a bearing, or be lunch. Six hours out, you reach a vast mat of sargassum. Say: what do we see?",
}  # fmt: skip
_BRIEFS = {
    "Big Kahuna": "The hammerhead boss of the party's home. He sends them out to scout, or else to be eaten.",
    "Clark the Shark": "A fat, half-blind, nearly toothless grouch in the top right patch. He knows plenty and tells it only while amused. Pester him and he may bite.",
    "Cleaner fish": "A pair of gossips who hang around Clark.",
    "Border Ruffians": "Small patrols around the rim, in name loyal to Dunkleosteus. They bite those who barge in, and question the humble before letting them by.",
    "Dunkleosteus": "The vain, touchy tyrant of columns one to twelve: slow, with no Magic, but with a monstrous Bite and Armor. His subjects would cheer any plot against him, and never join one.",
    "Court": "The tyrant's hangers-on. They are always wounded, and pass it on to anything smaller.",
    "electric eels": "They hold the upper right, hidden in the weed and never alone. They taste foul, shock hard, know some Magic, and side with nobody.",
    "Princess Patti": "The biggest eel, almost nine feet long. She puts up with anything from other eels, and eats everything else.",
    "Spiny Norman": "A big, dim puffer fish among the eels. He is slow and weak-jawed, but all armor and spikes, and shy about his great Magic.",
    "Harry Organs": "A sly snapper in the thicket at columns nineteen and twenty. He means to eat everything in the lower right, and joins any workable scheme that ends in a meal.",
    "Ethel the Frog": "She hides up top in Harry's thicket, and only he has seen her; they are sweet on each other, and speak Uasi. She can't bite, but her Magic is great.",
    "Doug Piranha": "With Dinsdale, the small, vicious boss of the lower right. They love any violent plan, turn on their allies, and keep losing raids on their neighbours.",
    "Dinsdale Piranha": "Doug's brother, and just as vicious. He is terrified of Harry Organs, who has nearly eaten him a dozen times.",
    "nippers": "The piranhas' huge gang. They die in droves, and hopeful recruits keep coming.",
}  # fmt: skip


def explain_trait(sea: Sea, trait: Thing = "") -> str:
    if not trait:
        return f"The Traits are {listed(TRAITS)}. You may also invent one."
    text = TRAITS.get(trait.partition(" (")[0], "An invented Trait. The GM gives extra dice when it applies.")
    return f"{trait}: {text}"


@intent(audience="gm")
def brief(sea: Sea, who: Subject = "") -> str:
    """About a critter that the GM names, or else about the water that the party is in."""
    if who:
        player = cast.find(sea, who).is_player
        school = cast.school_of(sea, who) or who
        in_the_book = ({name: name for name in cast.scenario(sea)} | {new: old for old, new in sea.recast.items()}).get
        own = "A player's fish" if player else "One of your own critters"
        return sentences(who, _BRIEFS.get(in_the_book(school, ""), own))
    place = read_map(sea.voyage.map_text).place_at(party_at(sea.voyage))
    return sentences(capital(place.name), place.brief) if place else "Nobody holds this water."


def home_of(sea: Sea, who: str) -> hexes.Spot:
    """The nearest hex of the first place on the map whose brief names the critter."""
    sea_map, spot = read_map(sea.voyage.map_text), party_at(sea.voyage)
    names = {word.removesuffix("s") for word in (cast.school_of(sea, who) or who).casefold().split()} - {"the", "fish"}
    homes = (place for place in sea_map.places if all(name in place.brief.casefold() for name in names))
    home = next(homes, None)
    if not (spots := [each for each in sorted(sea_map.terrain) if home and sea_map.place_at(each) is home]):
        raise Refusal(f"The map has no home for {who}.")
    return min(spots, key=lambda each: hexes.distance(spot, each))


@intent(audience="gm")
def where_lives(sea: Sea, who: Subject) -> str:
    spot, goal = party_at(sea.voyage), home_of(sea, who)
    way = f"{counted(hexes.distance(spot, goal), 'hex', 'hexes')} {hexes.bearing(spot, goal)}"
    return sentences(f"{does(who, 'live')} {'right here' if goal == spot else f'{way} of the party'}")


@intent(audience="gm")
def who_lives_here(sea: Sea) -> str:
    return brief(sea)
