"""Reads typed rules: what is certain is read, and the rest is offered. See docs/rule-language.md."""
