"""What a screen shows of the table."""

from assistant.dialogue.turn import Turn
from assistant.messages.view import Show, View


def show(turn: Turn, waiting_for: str) -> None:
    table = turn.table
    turn.emit(Show(View(table.game.title, table.campaign, tuple(table.game.sheets(table.state)), waiting_for)))
