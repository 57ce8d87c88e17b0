"""Joins the core to its devices: one thread reading one queue."""
