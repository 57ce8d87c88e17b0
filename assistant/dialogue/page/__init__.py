"""The core's side of the page: which taps count, what is shown, and who gets in."""
