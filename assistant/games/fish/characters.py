"""Fish joining and leaving the game."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.critters import CRITTERS
from assistant.games.fish.facts import Joined, Left, Met, Renamed
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, STARTING_DICE, STARTING_TRAITS, Fish, Sea
from assistant.games.fish.traits import TRAITS, from_answer, from_text, in_words
from assistant.rules import records
from assistant.rules.game import Outcome
from assistant.rules.limits import MAX_DICE
from assistant.rules.names import check_room, does, new_name
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import dice_count, listed, sentences, spoken

NAMES_TO_PICK = (
    "Bubbles", "Coral", "Finn", "Goldie", "Marina", "Minnow", "Nibbles", "Pebble", "Ripple", "Salty", "Sandy", "Shelly",
    "Snapjaw", "Splash", "Squirt", "Sunny", "Tiddler", "Wanda", "Whiskers", "Ziggy",
)  # fmt: skip


def new_fish(
    sea: Sea,
    ask: Ask,
    name: str = "",
    bite: int | None = None,
    swim: int | None = None,
    magic: int | None = None,
    traits: Sequence[str] = (),
    written_traits: str = "",
    is_player: bool = True,
) -> Outcome[Sea]:
    """Asks for whatever is missing. With no Attribute given, it guides the player through the Traits too."""
    unused = [name for name in NAMES_TO_PICK if name not in sea.fish]
    name = new_name(
        name or ask.text("name", "What's its name? Say it, spell it or type it.", unused), cast.everyone(sea)
    )
    given, dice = {"bite": bite, "swim": swim, "magic": magic}, dict[str, int]()
    for attribute in ATTRIBUTES:
        left = STARTING_DICE - sum(count or 0 for count in (given | dice).values())
        budget = f"{dice_count(left) if left > 0 else 'no dice'} to spend"
        # The first question says the name back, since it may have been spelled or misheard.
        budget = budget if dice else f"{does(name, 'have')} {budget}"
        prompt = sentences(budget if is_player else "", f"How many in {attribute.capitalize()}?")
        count = given[attribute]
        dice[attribute] = ask.number(attribute, prompt, 0, MAX_DICE) if count is None else count
    picked = [*traits, *from_text(records.items(written_traits))]
    latest: Sequence[str] = ()
    while (bite, swim, magic) == (None, None, None) and len(picked) < STARTING_TRAITS:
        request = f"Trait {spoken(len(picked) + 1)} of {spoken(STARTING_TRAITS)}? Name one, or say done."
        prompt = sentences(listed(in_words(latest)), request)
        if not (text := ask.text(f"trait {len(picked)}", prompt, tuple(TRAITS), optional=True)):
            break
        latest = from_answer(text)
        picked += latest
        cast.checked(Fish(0, 0, 0, tuple(picked)))
    fish = cast.checked(Fish(dice["bite"], dice["swim"], dice["magic"], tuple(picked), is_player=is_player))
    return Outcome(replace(sea, fish={**sea.fish, name: fish}), [Joined(name, fish)])


def meet(sea: Sea, ask: Ask, who: str, count: int = 0) -> Outcome[Sea]:
    """Brings a critter into play: as it is, or as `count` numbered members of its school."""
    if not count:
        return Outcome(cast.changed(sea, who), [Met((who,))])
    check_room(len(sea.fish) + count)
    member = replace(cast.find(sea, who), levels=FULL_LEVELS, nicknames=(), spells=())
    stem = cast.member_stem(who)
    free = (name for number in range(1, len(sea.fish) + count + 1) if (name := f"{stem} {number}") not in sea.fish)
    names = tuple(next(free) for _ in range(count))
    return Outcome(replace(sea, fish={**sea.fish, **dict.fromkeys(names, member)}), [Met(names)])


def remove(sea: Sea, ask: Ask, who: str, delete: bool = False) -> Outcome[Sea]:
    """A GM critter only leaves play, and keeps its wounds. A player fish is deleted, so that is confirmed."""
    if who not in sea.fish and (school := cast.members_of(sea, who)):
        return Outcome(replace(sea, fish={n: fish for n, fish in sea.fish.items() if n not in school}), [Left(who)])
    fish = cast.find(sea, who)
    if who not in sea.fish and not (delete and who in sea.reserve):
        raise Refusal(sentences(f"{does(who, 'be')} not in play"))
    if fish.is_player or delete:
        ask.confirm(f"Delete {who}? Say yes or no.")
    reserve = {name: other for name, other in sea.reserve.items() if name != who}
    if not (fish.is_player or delete or who[-1].isdigit() or fish == CRITTERS.get(who)):
        reserve[who] = fish
    staying = {name: other for name, other in sea.fish.items() if name != who}
    return Outcome(replace(sea, fish=staying, reserve=reserve), [Left(who)])


def rename(sea: Sea, ask: Ask, who: str, name: str) -> Outcome[Sea]:
    if who in CRITTERS:
        raise Refusal(f"The scenario's critters keep their names. Say: give {who} the nickname {name}.")
    sea = cast.changed(sea, who)
    name = new_name(name, [other for other in cast.everyone(sea) if other != who])
    fish = {name if other == who else other: each for other, each in sea.fish.items()}
    return Outcome(replace(sea, fish=fish), [Renamed(who, name)])
