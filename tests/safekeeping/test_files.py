import json
from typing import Annotated, Literal

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pydantic import Field

from sessions import files
from sessions.engine import Model, Name, Refusal, Slug


class Fish(Model):
    kind: Literal["fish"]
    fins: Literal[2, 4]


class Milk(Model):
    kind: Literal["milk"]
    sour: bool = False


class Pantry(Model):
    owner_name: Name
    room: Slug = "back-room"
    shelves: dict[str, int] = {}
    jars: dict[Slug, Milk] = {}
    corner: tuple[int, str] | None = None
    foods: list[Annotated[Fish | Milk, Field(discriminator="kind")]] = []


PANTRY = files.Kind("pantry", "a pantry", Pantry, most_bytes=200_000)
CLEAN = {
    "format": "pantry",
    "format_version": 1,
    "owner_name": "Zoë 🐈",
    "shelves": {"Top": 1, "top": 2, "Owner_Name": 3},
    "jars": {"big": {"kind": "milk", "sour": True}},
    "corner": [3, "4"],
    "foods": [{"kind": "fish", "fins": 2}, {"kind": "milk"}],
}
TEXT = json.dumps(CLEAN, ensure_ascii=False, indent=2)


def changed(**changes):
    return json.dumps(CLEAN | changes).encode()


def refusal(content):
    with pytest.raises(Refusal) as raised:
        files.read(content, PANTRY)
    return raised.value


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, mark, line_end):
    content = (mark + TEXT.replace("\n", line_end)).encode(encoding)
    assert files.read(content, PANTRY) == files.read(CLEAN, PANTRY)


def test_a_file_may_keep_the_fence_that_it_was_copied_in():
    assert files.read(f"```json\n{TEXT}\n```\n", PANTRY) == files.read(CLEAN, PANTRY)
    assert "line 3" in refusal('\n```\n{"a": }\n```').message


def test_field_names_and_numbers_are_forgiven_but_data_is_left_as_written():
    sloppy = {
        "FORMAT": "Pantry",
        "formatVersion": "1",
        "Owner Name": "Zoë 🐈",
        "Room": " Back-Room ",
        "Shelves": {"Top": "1", "top": 2.0, "Owner_Name": " 3 "},
        "JARS": {"big": {"Kind": "Milk", "SOUR": "true"}},
        "corner": ["3", "4"],
        "Foods": [{"KIND": "fish", "Fins": "2"}, {"kind": "milk"}],
    }
    pantry = files.read(json.dumps(sloppy).encode(), PANTRY)
    assert pantry == files.read(CLEAN, PANTRY)
    assert pantry.shelves == CLEAN["shelves"]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b" \r\n", "empty"),
        (b"[]", "one JSON object"),
        (b"PK\x03\x04...", "zip archive"),
        (b"<!doctype html>", "web page"),
        ('{\n"owner_name": "Zoë"}'.encode("cp1252"), "Line 2 is not valid UTF-8"),
        (TEXT[:-20].encode(), "ends too soon"),
        (b'{\r\n"a": [1,],\r\n}', "comma after the last item"),
        (b'{\n// mine\n"a": 1}', "line 2, column 1: JSON cannot hold comments"),
        ("{“a”: 1}".encode(), "straight double quotes"),
        (b'{"foods": [{"fins": 2, "fins": 4}]}', "“foods[0].fins” is given twice"),
        (changed(OWNER_NAME="Bo"), "“owner_name” is given twice"),
        (changed(fods=[]).replace(b'"foods"', b'"jars2"'), "is not known here"),
        (b'{"format": "pantry", "onwer_name": "Bo"}', "Did you mean “owner_name”?"),
        (changed(foods=[{"kind": "milk"}, {"kind": "fish"}]), "“foods[1].fins” is missing"),
        (changed(shelves={"low": "many"}), "“shelves.low” should be a whole number, not “many”"),
        (changed(shelves={"low": True}), "“shelves.low” should be a number"),
        (changed(shelves={"low": float("nan")}), "“shelves.low” should be an ordinary number"),
        (changed(jars={"Big Jar": {"kind": "milk"}}), "The key “jars.Big Jar”"),
        (changed(owner_name="\ud83d"), "“owner_name” holds half of a character"),
        (changed(room="a b"), "“room” should hold only lower-case letters, digits and hyphens"),
        (changed(format="larder"), "not a pantry: “format” is “larder”"),
        (b'{"owner_name": "Bo"}', "“format” is missing"),
        (changed(format_version=2, novelty=1), "newer release"),
        (b'{"a":' * 40 + b"1" + b"}" * 40, "nested too deeply"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"a":' + b"9" * 5000 + b"}", "thousands of digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_with_its_place(content, told):
    assert told in refusal(content).message
    assert refusal(content).status == 400


def test_a_file_past_its_size_is_refused_as_too_large():
    assert refusal(b" " * 200_001).status == 413


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["kind", "Fins", ""]), inner),
)


@given(st.binary() | st.builds(lambda k, v: changed(**{k: v}), st.sampled_from([*CLEAN]), VALUES))
@example(b"\xff\xfe{")
@example(b"{\x0b}")
def test_any_bytes_give_a_model_or_a_printable_refusal(content):
    try:
        assert isinstance(files.read(content, PANTRY), Pantry)
    except Refusal as error:
        assert error.message.encode()
