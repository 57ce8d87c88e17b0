"""The box itself: starting, its voice and its menu, changing campaigns, testing itself, shutting down."""

from assistant.dialogue.box import life, power, preferences, self_test, tour

TOPICS = (preferences.TOPIC, life.TOPIC, self_test.TOPIC, tour.TOPIC, power.TOPIC)
