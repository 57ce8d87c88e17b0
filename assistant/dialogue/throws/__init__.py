"""Getting dice: from the box, called out, or by camera."""

from assistant.dialogue.throws import asking, by_camera

TOPICS = (asking.TOPIC, by_camera.TOPIC)
