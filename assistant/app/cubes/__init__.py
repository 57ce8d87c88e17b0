"""The cube faces that the box knows, and teaching it more."""
