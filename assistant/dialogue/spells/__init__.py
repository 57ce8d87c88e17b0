"""Story Cubes: getting nine, picking among them, and the swap."""

from assistant.dialogue.spells import picking, rolling, swapping

TOPICS = (rolling.TOPIC, picking.TOPIC, swapping.TOPIC)
