"""The built-in recogniser: a network that hears phones, and a search that follows the word graph."""
