"""The buttons and the status light. Pin numbers never leave this package."""
