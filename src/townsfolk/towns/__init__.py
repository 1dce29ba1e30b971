"""Towns: `load` reads the `entries` of a file, `schema` checks them together, and `layout` makes the map."""
