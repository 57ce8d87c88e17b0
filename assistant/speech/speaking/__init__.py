"""From words to sound: the voices and the tones."""
