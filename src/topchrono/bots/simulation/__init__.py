"""Whole games on a virtual clock, through the real rules."""
