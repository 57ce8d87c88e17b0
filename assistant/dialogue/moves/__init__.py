"""A move, from its first question to its entry; and mending, allowing or undoing one."""
