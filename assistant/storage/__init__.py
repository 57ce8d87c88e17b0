"""Campaigns on disk, one SQLite file each. This package sees only JSON."""
