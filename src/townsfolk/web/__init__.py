"""Two HTTP servers, `viewer` and `minds`, and the socket and guards that they share."""
