"""The box itself: starting, losing a device, shutting down."""

from assistant.dialogue.box import life

TOPICS = (life.TOPIC,)
