"""Story Cubes: getting nine, picking among them, the swap, plain stories, and learning their faces."""
