"""Keeps groups and counts their standings, for the routes beside this folder."""
