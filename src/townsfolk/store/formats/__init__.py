"""The formats that tables are exported in, one to a module."""
