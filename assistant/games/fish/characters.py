"""Fish joining the game."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.critters import CRITTERS, SCHOOLS
from assistant.games.fish.facts import Joined, Met
from assistant.games.fish.sheet_replies import attributes_of
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, STARTING_DICE, STARTING_TRAITS, Fish, Sea
from assistant.games.fish.traits import TRAITS, from_answer, from_text, in_words
from assistant.rules import records
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Amount, Subject
from assistant.rules.limits import MAX_DICE
from assistant.rules.names import check_room, does, is_plural, new_name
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
    written_traits: str | list[str] = "",
    is_player: bool = True,
    rest: str = "",
    language: str = "",
    person: str = "",
    overrule: bool = False,
    unseen: bool = False,
) -> Outcome[Sea]:
    """Asks for whatever is missing. With no Attribute given, it guides the player through the Traits too.

    The dice left over go to the Attribute `rest`. The `person` who plays it becomes a nickname.
    A critter that is made `unseen` waits off stage.
    """
    unused = [name for name in NAMES_TO_PICK if name not in sea.fish]
    name = new_name(
        name or ask.text("name", "What's its name? Say it, spell it or type it.", unused), cast.everyone(sea)
    )
    given, dice = {"bite": bite, "swim": swim, "magic": magic}, dict[str, int]()
    if rest:
        given = {each: count or 0 for each, count in given.items()}
        given[rest] = max(0, STARTING_DICE - sum(count or 0 for each, count in given.items() if each != rest))
    for attribute in ATTRIBUTES:
        left = STARTING_DICE - sum(count or 0 for count in (given | dice).values())
        budget = f"{dice_count(left) if left > 0 else 'no dice'} to spend"
        # The first question says the name back, since it may have been spelled or misheard.
        budget = budget if dice else f"{does(name, 'have')} {budget}"
        prompt = sentences(budget if is_player else "", f"How many in {attribute.capitalize()}?")
        count = given[attribute]
        dice[attribute] = ask.number(attribute, prompt, 0, MAX_DICE) if count is None else count
        if is_player and (spent := sum(dice.values())) > STARTING_DICE and not overrule:
            spent += sum(count or 0 for each, count in given.items() if each not in dice)
            raise Refusal(f"That's {dice_count(spent)}, and a new fish has {spoken(STARTING_DICE)}.", overrulable=True)
    picked = [*traits, *from_text([*records.items(written_traits), *[f"language {language}"] * bool(language)])]
    latest: Sequence[str] = ()
    while (bite, swim, magic) == (None, None, None) and len(picked) < STARTING_TRAITS:
        request = f"Trait {spoken(len(picked) + 1)} of {spoken(STARTING_TRAITS)}? Name one, or say done."
        prompt = sentences(listed(in_words(latest)), request)
        if not (text := ask.text(f"trait {len(picked)}", prompt, tuple(TRAITS), optional=True)):
            break
        latest = from_answer(text)
        picked += latest
        cast.checked(Fish(0, 0, 0, tuple(picked)))
    nicknames = (new_name(person, [*cast.everyone(sea), name]),) if person else ()
    fish = cast.checked(
        Fish(dice["bite"], dice["swim"], dice["magic"], tuple(picked), is_player=is_player, nicknames=nicknames)
    )
    if is_player and len(picked) > STARTING_TRAITS and not overrule:
        raise Refusal(f"That's {spoken(len(picked))} Traits, and a new fish picks five.", overrulable=True)
    if unseen and not is_player:
        check_room(len(sea.fish) + len(sea.reserve) + 1)
        waits = f"{does(name, 'wait')} off stage: {listed([attributes_of(fish), *in_words(picked)])}"
        return Outcome(cast.with_sheet(sea, name, fish), [Reply(waits, closing=f"When it's time: bring in {name}")])
    return Outcome(replace(sea, fish={**sea.fish, name: fish}), [Joined(name, fish)])


def meet(sea: Sea, ask: Ask, who: Subject, count: Amount = 0, wounds: int = 0) -> Outcome[Sea]:
    """Brings a critter into play: as it is, or as `count` numbered members of its school."""
    if not count and cast.members_of(sea, who) and is_plural(who):
        count = ask.number("count", "How many more?", 1, 30)
    if count and who in CRITTERS and who not in SCHOOLS:
        if count > 1:
            raise Refusal(f"There is only one {who}. Say: new critter, to make another.")
        count = 0
    if not 0 <= wounds < FULL_LEVELS:
        raise Refusal(f"A living critter has at most {spoken(FULL_LEVELS - 1)} wounds.")
    hurt = {"levels": FULL_LEVELS - wounds} if wounds else {}
    if not count:
        return Outcome(cast.changed(sea, who, **hurt), [Met(who, (who,), wounds)])
    check_room(len(sea.fish) + count)
    levels = CRITTERS[who].levels if who in CRITTERS else FULL_LEVELS  # the Court are always wounded
    member = replace(cast.find(sea, who), levels=hurt.get("levels", levels), nicknames=(), spells=())
    stem = cast.member_stem(who)
    free = (name for number in range(1, len(sea.fish) + count + 1) if (name := f"{stem} {number}") not in sea.fish)
    names = tuple(next(free) for _ in range(count))
    return Outcome(replace(sea, fish={**sea.fish, **dict.fromkeys(names, member)}), [Met(who, names, wounds)])
