"""What a town file holds, entry by entry. The checks between entries are in `schema`."""
