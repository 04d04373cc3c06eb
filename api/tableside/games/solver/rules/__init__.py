"""SOLVER's rules, as pure functions: Investigators deduce the secret rule of the Master."""
