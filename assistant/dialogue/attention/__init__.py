"""When the box listens, and when and how it speaks."""

from assistant.dialogue.attention import hearing_check, preferences, turn_taking
from assistant.dialogue.attention.closing import closing_effects
from assistant.dialogue.attention.preferences import Preferences
from assistant.dialogue.attention.turn_taking import meant_for_the_box

TOPICS = (turn_taking.TOPIC, preferences.TOPIC, hearing_check.TOPIC)

__all__ = ["TOPICS", "Preferences", "closing_effects", "meant_for_the_box"]
