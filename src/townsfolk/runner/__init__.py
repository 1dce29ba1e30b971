"""The one runner of minds, for towns and games alike: it gets thoughts answered, and settles them."""
