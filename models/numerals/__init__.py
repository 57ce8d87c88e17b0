"""Renders dice with numerals, and trains the three networks that find and read them."""
