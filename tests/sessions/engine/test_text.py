import pytest
from hypothesis import given
from hypothesis import strategies as st

from sessions.engine.text import OTHER_VERSION, merge


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("owes Sly", "owes Sly a fish", "owes Sly", "owes Sly a fish"),
        ("owes Sly", "owes Sly a fish", "Moxie owes Sly", "Moxie owes Sly a fish"),
        ("Clues:", "Clues: a bell", "Clues: fur", "Clues: fur\n a bell"),
        (
            "a red door",
            "a tall door",
            "a shut door",
            f"a shut door\n\n{OTHER_VERSION}\na tall door",
        ),
    ],
)
def test_two_edits_of_one_text_both_survive(base, mine, theirs, merged):
    assert merge(base, mine, theirs) == merged


@given(st.text("ab \n", max_size=12), st.data())
def test_whatever_either_typed_is_in_the_merge(base, data):
    def edited(word):
        start = data.draw(st.integers(0, len(base)))
        return base[:start] + word + base[data.draw(st.integers(start, len(base))) :]

    merged = merge(base, edited("MINE"), edited("YOURS"))
    assert "MINE" in merged
    assert "YOURS" in merged
