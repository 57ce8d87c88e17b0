"""Sentence templates, and the two things made from them: a text parser and a word graph for speech."""
