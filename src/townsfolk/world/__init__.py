"""The world: places on a tile grid, paths between them, and who can see and hear whom."""
