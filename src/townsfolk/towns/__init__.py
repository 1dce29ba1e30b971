"""Towns: `load` reads a file against the `schema`, and `layout` gives the town its map."""
