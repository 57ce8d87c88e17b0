"""The kit that every game is built from. Standard library only; no I/O, clock or randomness."""
