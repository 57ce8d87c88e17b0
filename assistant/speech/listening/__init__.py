"""From a stream of sound to utterances: the wake word, the box's own echo, and where speech begins and ends."""
