"""Story Cubes: getting nine, picking among them, the swap, plain stories, and learning their faces."""

from assistant.dialogue.spells import (
    by_camera,
    calling,
    gathering,
    hands,
    inquiries,
    learning,
    picking,
    picture_model,
    rolling,
    second_thoughts,
    stories,
    story_rolls,
    swapping,
    teaching,
    upkeep,
    words,
)

TOPICS = (
    upkeep.TOPIC,  # first, so that the rest see a change of faces already made
    second_thoughts.TOPIC,
    gathering.TOPIC,  # likewise, before those who wait for names
    picture_model.TOPIC,
    learning.TOPIC,
    teaching.TOPIC,
    by_camera.TOPIC,
    rolling.TOPIC,
    calling.TOPIC,
    picking.TOPIC,
    stories.TOPIC,
    story_rolls.TOPIC,
    swapping.TOPIC,
    inquiries.TOPIC,
    words.TOPIC,
    hands.TOPIC,
)
