"""The recipe that adapts Moonshine's encoder to rooms and other talkers."""
