"""Owns up when the box changes its mind about a face that it named by itself."""

from dataclasses import replace

from assistant.dialogue.spells import calling, gathering
from assistant.dialogue.spells.naming import crops_in_play
from assistant.dialogue.spells.tray import Tray
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import FacesNamed, Naming
from assistant.rules.cubes import hedged, is_guess
from assistant.rules.wording import listed


def _named(turn: Turn, named: FacesNamed) -> None:
    crops = crops_in_play(turn.table)
    in_play = {crop.key for crop in crops}
    changes = {(each.was, each.name): each for each in named.namings if each.was != each.name and not each.is_new}
    confirmed = [name for was, name in changes if was == hedged(name)]
    turn.say(f"Now I'm sure of the {listed(confirmed)}" if confirmed else "")
    for (was, name), change in changes.items():
        is_news = change.key in in_play or not is_guess(was) or not is_guess(name)
        turn.say(_correction(change) if is_news and name not in confirmed else "")
    for place, (old, new) in enumerate(zip(crops, gathering.renamed(crops, named.namings), strict=True)):
        if new.name and new.name != old.name:
            calling.relabel(turn, place, new.name, key=new.key)
    last_read = turn.table.note(Tray)
    turn.keep(replace(last_read, cubes=gathering.renamed(last_read.cubes, named.namings)))


def _correction(change: Naming) -> str:
    if change.name == hedged(change.was):
        return f"I'm no longer sure of the {change.was}"
    return f"What I called {change.was} is {'now' if is_guess(change.name) else 'really the'} {change.name}"


TOPIC = Topic(inputs={FacesNamed: _named})
