"""Checks on the parts of the box, for the self-test and `tablehand doctor`."""
