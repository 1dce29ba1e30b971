"""Gets thoughts answered: queue, retries, defaults and budget."""
