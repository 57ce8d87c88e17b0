"""The recipe for the network that says what each clause of a line does. README.md says how to run it."""
