"""Groups: the same people week after week, with their standings and rematches."""
