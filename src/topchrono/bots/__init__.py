"""Players for Chrono-Mots that give and guess clues, and games played on a virtual clock."""
