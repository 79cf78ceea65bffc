import copy

from hypothesis import given
from hypothesis import strategies as st

from sessions.engine.changes import between, keys_of, overlap, reverted

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 2) | keys,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner),
)
documents = st.dictionaries(keys, values)


@given(documents, documents)
def test_reverting_the_changes_gives_the_earlier_document_and_spares_the_later(before, after):
    untouched = copy.deepcopy(after)
    assert reverted(after, list(between(before, after))) == before
    assert after == untouched


def test_a_change_is_named_by_its_deepest_path():
    before = {"players": [{"mice": 1}, {"mice": 2}], "round": 1}
    after = {"players": [{"mice": 1}, {"mice": 3}], "round": 1}
    assert keys_of(between(before, after)) == ["players/1/mice"]


def test_a_list_that_grew_records_only_its_new_end():
    assert list(between({"a": [1, 2]}, {"a": [1, 2, 3]})) == [{"path": ["a"], "added": [3]}]


def test_paths_overlap_when_one_lies_inside_the_other():
    assert overlap(["cats/1"], ["cats/1/pool"])
    assert overlap(["cats/1/pool"], ["cats"])
    assert not overlap(["cats/1"], ["cats/12"])
