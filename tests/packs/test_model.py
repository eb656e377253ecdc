import pytest
from hypothesis import given
from hypothesis import strategies as st

from topchrono.errors import UserError
from topchrono.packs.model import MAX_ENTRIES, MAX_FORFEIT, MAX_TITLE, MAX_WORD, Entry, clean, tidy


def test_typed_entries_are_composed_spaced_and_rid_of_what_cannot_be_seen():
    typed = [
        Entry(" e\u0301te\u0301\t\n chaud\0"),
        Entry("\u202e\u200b"),
        Entry("ÉTÉ chaud"),
        Entry("a\ud800"),
    ]
    assert tidy(typed, "words") == (Entry("été chaud"), Entry("a"))


def test_every_kind_of_space_is_one_plain_space():
    assert clean("Crie\u00a0hop \u202f!") == "Crie hop !"


def test_a_word_has_no_title_and_a_title_alone_is_the_instruction():
    assert tidy([Entry("cat", "Pet")], "words") == (Entry("cat"),)
    assert tidy([Entry("", "Sing")], "forfeits") == (Entry("Sing"),)


@pytest.mark.parametrize(
    ("make", "kind", "limit", "key"),
    [
        (lambda n: [Entry("x" * n)], "words", MAX_WORD, "long-word"),
        (lambda n: [Entry("x" * n)], "forfeits", MAX_FORFEIT, "long-forfeit"),
        (lambda n: [Entry("x", "x" * n)], "forfeits", MAX_TITLE, "long-title"),
        (lambda n: [Entry(str(i)) for i in range(n)], "words", MAX_ENTRIES, "too-many"),
    ],
)
def test_a_limit_may_be_reached_but_not_passed(make, kind, limit, key):
    assert tidy(make(limit), kind) == tuple(make(limit))
    with pytest.raises(UserError, match=key):
        tidy(make(limit + 1), kind)


@given(st.text(st.sampled_from(" \u00a0\u202f\u2000\t!«»e\u0301\u200b\u037e")) | st.text())
def test_cleaning_twice_changes_nothing_more(text):
    assert clean(clean(text)) == clean(text)
