"""When the box listens and when it speaks."""

from assistant.dialogue.attention.turn_taking import TOPIC, closing_effects, is_for_the_box

TOPICS = (TOPIC,)

__all__ = ["TOPICS", "closing_effects", "is_for_the_box"]
