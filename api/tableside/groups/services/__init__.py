"""What a request about a group does."""
