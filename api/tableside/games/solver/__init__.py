"""SOLVER: its rules, routes, services, deck importer and referee."""
