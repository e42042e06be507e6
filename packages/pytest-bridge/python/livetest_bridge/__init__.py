"""Parses, runs and traces for livetest. What to run is decided elsewhere."""
