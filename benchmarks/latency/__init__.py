"""How quickly the box answers, and what it costs to leave on."""
