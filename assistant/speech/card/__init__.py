"""The sound card: finding it, keeping it open, and its two streams."""
