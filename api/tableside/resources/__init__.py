"""The HTTP routes. Each view is a few lines; `operation` both enforces and documents the rest."""
