"""The editor can say all that a file can, and changes nothing by itself."""

from random import Random

import pytest

from playbooks.rules.cats.library import shipped
from playbooks.rules.cats.playbook import Playbook
from sessions import files
from tests.playbooks.editor.random_playbooks import random_playbook
from tests.playbooks.editor.writer import Writer, blank
from tests.playbooks.random_cats import EXAMPLE


@pytest.mark.parametrize("slug", shipped())
def test_a_built_in_playbook_is_copied_opened_and_saved_equal_but_for_a_free_slug(mc, slug):
    expected = shipped()[slug].model_dump() | {"slug": f"{slug}-2"}
    assert Writer(mc, f"playbook={slug}").save() == expected
    assert Writer(mc, f"playbook={slug}-2").post("file").json() == expected
    assert mc.browser().get(f"/t/{mc.code}/playbooks/{slug}-2.json").json() == expected


@pytest.mark.parametrize("seed", ["example", *range(12)])
def test_any_playbook_comes_out_of_the_editor_as_it_went_in(mc, seed):
    file = Playbook(**EXAMPLE).model_dump() if seed == "example" else random_playbook(Random(seed))
    mc.do("add_playbook", playbook=file)
    writer = Writer(mc, f"playbook={file['slug']}")
    assert "already has exactly" in writer.review().texts["review"]
    assert writer.post("file").json() == file


def leaves(schema, definitions, place=()):
    """Each value that a file can hold, by its place, with its fixed choices if it has any."""
    schema = schema.get("anyOf", [schema])[0]
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "properties" in schema:
        for name, inner in schema["properties"].items():
            yield from leaves(inner, definitions, (*place, name))
    elif "$ref" in schema.get("items", {}):
        yield from leaves(schema["items"], definitions, (f"{place[0]}-0-",))
    elif "const" not in schema:
        yield "_".join(place).replace("-_", "-"), schema.get("enum")


def test_the_form_has_every_field_and_every_effect_of_the_file_format(mc):
    page, schema = Writer(mc).page, Playbook.model_json_schema()
    wanted = dict(leaves(schema, schema["$defs"]))
    assert "den" in wanted["talents-0-effect"]
    assert wanted.keys() - page.options.keys() == set()
    for field, choices in wanted.items():
        if choices:
            assert set(page.options[field]) - {""} == set(choices), field


def test_four_names_make_a_playbook_that_can_be_played(mc, ana):
    saved = blank(mc).save()
    ana.do(
        "create_cat", playbook=saved["slug"], name="Po", talents=["hush"], keys=["reader", "napper"]
    )
    assert ana.view["cats"][0]["tracks"] == {"rattled": 0, "injured": 0}
    assert mc.log[1] == "Mira added the Librarian playbook"


def test_a_player_downloads_a_file_named_after_the_playbook_and_is_told_to_hand_it_over(ana):
    writer = blank(ana, "Мурка")
    review = writer.review()
    assert "confirm" not in review.attributes
    assert "send them the file" in review.texts["review"]
    download = writer.post("file")
    assert download["Content-Disposition"].endswith("%D0%9C%D1%83%D1%80%D0%BA%D0%B0.json")
    assert files.check(download.content) == "a playbook: the Мурка, with 1 talent and 2 keys"


def test_a_half_done_draft_prints_but_gives_no_file(ana):
    writer = Writer(ana)
    writer.write(name="<Thief>", pool="many", steady_track="", keys_0_coins="")
    assert "&lt;Thief&gt;" in writer.post("print").text
    assert writer.post("file").status_code == 422
