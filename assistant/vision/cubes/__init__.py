"""Picture cubes: finding them, lifting their ink, and naming it from taught examples. `store` needs no OpenCV."""
