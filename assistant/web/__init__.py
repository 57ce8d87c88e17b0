"""The page: a small server on its own thread, and the static files that it serves."""
