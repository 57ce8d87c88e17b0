"""Getting dice: from the box, called out, or by camera."""

from assistant.dialogue.throws import asking, by_camera, hands_free, mending

TOPICS = (asking.TOPIC, by_camera.TOPIC, hands_free.TOPIC, mending.TOPIC)
