"""The microphone, the recognisers and the voice."""
