"""SOLVER: Investigators deduce the secret rule of the Master."""
