"""The recipe for the built-in recogniser's network. README.md beside this file has the steps."""
