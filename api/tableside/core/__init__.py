"""What both games share: the table, the log, undo and rulings. Standard library only."""
