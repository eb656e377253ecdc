"""Topchrono: two party games against the clock. No Python name in this package is public API."""
