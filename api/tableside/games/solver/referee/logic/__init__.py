"""What a rule means: formulas, their verdicts, their parts and the search for differences."""
