"""From a formula to the words that say it."""
