"""Reading what people write: YAML, spreadsheets, hours and dates."""
