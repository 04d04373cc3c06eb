"""What a request does: load, authorise, decide, commit, notify."""
