"""Reading and writing text: times, dates, names and sentences. No model, no I/O."""
