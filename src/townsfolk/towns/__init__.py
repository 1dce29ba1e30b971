"""Towns: the town file, its automatic layout, and the bundled towns."""
