"""The core's side of the page: which taps count, what is shown, and who gets in."""

from assistant.dialogue.page import admission, downloads

TOPICS = (admission.TOPIC, downloads.TOPIC)
