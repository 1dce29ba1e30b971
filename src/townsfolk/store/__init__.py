"""The run file: one SQLite file of plain records."""
