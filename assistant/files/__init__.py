"""Files as people type and save them, and writing one safely."""
