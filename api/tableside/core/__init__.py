"""What every game shares: players, seats, secrets, the log and undo. It uses only the standard library."""
