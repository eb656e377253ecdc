"""Hypothesis strategies for what no page would send."""

import json

from hypothesis import strategies as st

EDGES = [
    0,
    1,
    2,
    3,
    -1,
    2**31,
    2**63,
    10**30,
    1.5,
    True,
    None,
    "",
    "A",
    "\0",
    "\ud800",
    "🦊" * 99,
    "é",
    "../x",
]
scalars = st.sampled_from(EDGES) | st.integers() | st.floats() | st.text(max_size=12)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)


def spoiled(good):
    """The object, with up to two of its fields missing or replaced by anything."""
    keys = st.sampled_from([*good, "extra"])
    return st.builds(
        lambda changed, dropped: {
            key: value for key, value in (good | changed).items() if key not in dropped
        },
        st.dictionaries(keys, values, max_size=2),
        st.just(()) | st.tuples(keys),
    )


def as_bytes(objects):
    """As JSON: whole, or with a piece cut out and noise in its place."""
    whole = objects.map(lambda value: json.dumps(value).encode())
    at = st.integers(0, 80)
    torn = st.builds(
        lambda data, a, b, noise: data[:a] + noise + data[b:], whole, at, at, st.binary(max_size=4)
    )
    return st.one_of(whole, whole.map(bytes), torn)
