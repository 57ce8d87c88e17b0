"""The recipe for the two networks that read dice. README.md beside this file says how to run it."""
