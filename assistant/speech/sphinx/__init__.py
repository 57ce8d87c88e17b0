"""The built-in recogniser: RNNoise, PocketSphinx's English model, and a search that follows the word graph."""
