"""The box itself: starting, its voice and its menu, changing campaigns, testing itself, shutting down."""
