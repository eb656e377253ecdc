"""HTTP routes, by topic. docs/protocol.md lists them."""
