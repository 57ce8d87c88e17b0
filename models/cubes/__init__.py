"""Renders picture cubes from open icons, and trains the two small networks that find them and lift their ink."""
