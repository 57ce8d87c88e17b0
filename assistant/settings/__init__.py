"""The settings file. Each section is a frozen dataclass whose fields carry their own comments."""
