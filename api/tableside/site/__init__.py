"""Tableside as a static site, whose page runs the app in the browser. See docs/phone-alone.md."""
