"""Turns a form, a CSV file or a workbook into a deck."""
