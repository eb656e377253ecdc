"""The load that the benchmarks put on a server. docs/performance.md has the method."""
