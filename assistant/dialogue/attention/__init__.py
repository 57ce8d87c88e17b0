"""When the box listens, and when it speaks."""
