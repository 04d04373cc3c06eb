"""What SOLVER's routes need beyond pure rules: a clock, chance and the referee."""
