"""Where rooms, records and packs are kept: SQLite for one process, Redis for many."""
