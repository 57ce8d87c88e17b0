"""Finding your feet: help, where we are, what has happened, and who "I" is."""
