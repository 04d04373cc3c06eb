"""What a page needs to let a player build a rule by tapping."""
