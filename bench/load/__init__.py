"""The load that bench/compare and bench/growth put on a server. docs/performance.md has the method."""
