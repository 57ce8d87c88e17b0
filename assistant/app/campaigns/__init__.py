"""Campaigns between the core and the disk: choosing, keeping, loading into, exporting and importing them."""
