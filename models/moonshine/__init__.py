"""The recipe that adapts Moonshine to rooms, other talkers and the games' way of speaking."""
