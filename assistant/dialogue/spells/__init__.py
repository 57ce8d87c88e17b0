"""Story Cubes: getting nine, picking among them, the swap, and teaching the camera their faces."""

from assistant.dialogue.spells import (
    by_camera,
    calling,
    inquiries,
    picking,
    rolling,
    stories,
    swapping,
    teaching,
    upkeep,
    words,
)

TOPICS = (
    upkeep.TOPIC,  # first, so that the rest see a change of faces already made
    teaching.TOPIC,
    by_camera.TOPIC,
    rolling.TOPIC,
    calling.TOPIC,
    picking.TOPIC,
    swapping.TOPIC,
    inquiries.TOPIC,
    stories.TOPIC,
    words.TOPIC,
)
