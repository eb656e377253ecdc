import pytest

from topchrono.words.folding import fold, initial, squash, tidy


@pytest.mark.parametrize(
    ("word", "letter"),
    [
        ("Éclair", "E"),
        ("e\u0301clair", "E"),
        ("ça", "C"),
        ("Œuf", "O"),
        (" « zèbre »", "Z"),
        ("…", ""),
        ("", ""),
    ],
)
def test_an_initial_ignores_case_accents_and_punctuation(word, letter):
    assert initial(word) == letter


def test_folding_opens_ligatures_and_straightens_apostrophes():
    assert fold("Chef-d’Œuvre") == "chef-d'oeuvre"


def test_squashing_keeps_only_letters_and_digits():
    assert squash(" Chef-d’Œuvre 2 !") == "chefdoeuvre2"


def test_tidying_undoes_what_keyboards_add():
    assert tidy(" Ce\u0301\u00adleri\u2011rave\u00a0 l’a\u200bdit ") == "Céleri-rave l'a dit"
