"""When the box listens, and when it speaks."""

from assistant.dialogue.attention import hearing_check, turn_taking
from assistant.dialogue.attention.closing import closing_effects
from assistant.dialogue.attention.turn_taking import meant_for_the_box

TOPICS = (turn_taking.TOPIC, hearing_check.TOPIC)

__all__ = ["TOPICS", "closing_effects", "meant_for_the_box"]
