"""Going from one campaign or game to another."""

from collections.abc import Sequence

from assistant.dialogue import queries
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Lists, Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.play import Open
from assistant.rules.game import by_name
from assistant.rules.names import namesake, tidy
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed

_NAMES_TO_PICK = ("reef", "lagoon", "harbor", "castle", "dungeon", "forest", "island", "mountain", "weekend", "family")


def switch_game(turn: Turn, game: str, title: str = "") -> None:
    """A `title` is played under that game in a campaign of its own, so that Yahtzee doesn't mix with a dungeon."""
    table = turn.table
    name = tidy(title) if title and table.kept else ""
    saved = namesake(name, table.campaigns)
    if game != table.game.key or saved not in ("", table.campaign):
        turn.emit(Open(saved or name, game))
    else:
        apart = f"To keep it apart, say: new campaign called {name}" if name and not saved else ""
        turn.say(f"{table.game.title} is already on", apart)


def open_campaign(turn: Turn, name: str) -> None:
    turn.emit(Open(campaign=name))


def new_campaign(turn: Turn, name: str = "", game: str = "", is_a_game: bool = False) -> None:
    """A bare "new game" is another round where players keep score. Elsewhere it may not mean an empty campaign."""
    table = turn.table
    has_players = any(figure.is_player for figure in table.game.figures(table.state))
    if is_a_game and not (name or game) and has_players:
        if "rematch" in table.game.moves:
            turn.do(Command("rematch"))
        else:
            question = f"Leave campaign {table.campaign}, and start one with no characters?"
            queries.confirm(turn, question, Command("new_campaign"))
        return
    game, taken = game or table.game.key, {other.casefold() for other in (*table.campaigns, table.campaign)}
    numbered = (f"{game} {number}" for number in range(2, len(taken) + 3))
    name = tidy(name) if name else next(name for name in numbered if name not in taken)
    if name.casefold() in taken:
        raise Refusal(f"There is already a campaign called {name}. Say: open campaign {name}.")
    turn.emit(Open(name, game))


def list_campaigns(turn: Turn) -> None:
    table = turn.table
    others = [name for name in table.campaigns if name != table.campaign]
    turn.say(f"We're in {table.campaign}", f"Also saved: {listed(others)}" if others else "There are no others")


def lists_of(campaigns: Sequence[str]) -> Lists:
    return {
        "campaign": [(name, name) for name in campaigns],
        "new_campaign_name": [(name, name) for name in _NAMES_TO_PICK],
    }


TOPIC = Topic(commands=for_the_table(switch_game, open_campaign, new_campaign), lookups=by_name(list_campaigns))
