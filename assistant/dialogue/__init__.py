"""The pure core: `step(table, input)` gives the next table and the effects to carry out."""
