"""The table and the GM's view, played through the real loop with no server."""

import json
from dataclasses import replace

import msgspec

from assistant.app.campaigns.log import log_markdown
from assistant.messages.play import Typed
from assistant.messages.sound import Listen, Say
from assistant.messages.view import Caption, Confide, GmWatching, Handled, Show, Tapped
from assistant.web.forms import Change, Filled, command_from
from assistant.web.parts import parts_for


class Screen:
    def __init__(self, play, is_watching=True):
        self.play, self.effects = play, play.recorder.effects
        play.loop.table = replace(play.loop.table, devices=play.loop.table.devices | {"web"})
        play.send(GmWatching(is_watching))

    def __call__(self, *lines, dice=()):
        return self.play(*lines, dice=dice)

    def last(self, kind):
        return next(each for each in reversed(self.effects) if isinstance(each, kind))

    @property
    def view(self):
        return next(each.view for each in reversed(self.effects) if isinstance(each, Show))

    @property
    def confided(self):
        return self.last(Confide).text

    @property
    def aloud(self):
        """What the table heard of the last thing done."""
        return self.play.last.reply

    def side(self, audience):
        return getattr(self.view, audience)

    def tap(self, action, audience="gm", speaker=""):
        """Returns the private reply."""
        start = len(self.effects)
        self.play.send(Tapped(1, self.side(audience).moment, action, audience=audience, speaker=speaker))
        return " ".join(each.text for each in self.effects[start:] if isinstance(each, Confide))

    def gm(self, *lines):
        return [self.tap(Typed(line)) for line in lines][-1]

    def fill(self, title, about="", /, audience="gm", answers=None, **values):
        [form] = [each for each in self.side(audience).forms() if (each.title, each.about) == (title, about)]
        was = {field.slot: field.value for field in form.fields}
        changes = {slot: Change(was[slot], value) for slot, value in values.items()}
        self.tap(command_from(form, Filled("", changes, answers or {})), audience)
        return self.last(Handled)

    def sent_to_players(self):
        view = self.view
        parts = [parts_for(view, tab, for_gm=False) for tab in ("characters", "map")]
        offered = self.last(Listen).vocabulary.without_secrets().lists  # as at the keyboard, and in news of names
        return json.dumps(msgspec.to_builtins([parts, self.play.last.sheets, offered]))

    def told_to_players(self, start=0):
        public = (each for each in self.effects[start:] if getattr(each, "audience", "table") == "table")
        return " ".join(each.text for each in public if isinstance(each, Say | Caption))

    def log(self, secrets=False):
        return "".join(log_markdown(self.play.loop.table.history, secrets=secrets))
