"""Picture cubes: accuracy and speed beside plain SIFT."""
