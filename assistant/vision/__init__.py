"""The camera, and what it makes of dice and cubes."""
