"""Folding, the referee for clues, and matching guesses."""
