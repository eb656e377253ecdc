"""The built-in decks, and people's own lists."""
