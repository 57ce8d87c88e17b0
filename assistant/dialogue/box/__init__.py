"""The box itself: starting, losing a device, showing itself round, testing itself, shutting down."""

from assistant.dialogue.box import life, power, self_test, tour

TOPICS = (life.TOPIC, self_test.TOPIC, tour.TOPIC, power.TOPIC)
