"""Tablehand: an offline, voice-driven assistant for tabletop games.

The public Python surface is `assistant.__version__` and `assistant.cli.main`. Everything else is internal.
"""

__version__ = "0.2.0"
