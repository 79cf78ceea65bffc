"""A cat's screens in the made-up language, and what no language changes."""

import pytest

from playbooks.rules.cats.library import shipped
from playbooks.rules.cats.terms import TRACKS
from playbooks.rules.wording import THE_PLAYBOOKS, YOUR_BONDS
from tests.browser.sweep.states import party
from tests.languages import made_up
from tests.languages.test_no_bare_english import Reader
from tests.playbooks.litter import Cat, make_cat
from tests.playbooks.random_cats import PLAYBOOKS


@pytest.fixture
def reader(made_up_server, typed):
    return Reader(made_up_server, typed)


def page(reader, player, path=""):
    return reader.read(f"/t/{player.code}/{path}", player.token)


def download(server, player, path, language):
    return made_up.get(server, f"/t/{player.code}/{path}", player.token, language).json()


def test_each_built_in_playbook_has_its_nouns_written_out():
    playbooks = shipped().values()
    assert set(THE_PLAYBOOKS) == {it.name.lower() for it in playbooks}
    assert set(YOUR_BONDS) == {it.bond.name for it in playbooks}
    assert set(TRACKS) == {track for it in playbooks for track in it.tracks}


@pytest.mark.parametrize("slug", PLAYBOOKS)
def test_a_built_in_playbooks_screens_hold_no_english(reader, slug):
    _, ana, ben = party(reader.stage, "gray-city")
    page(reader, ana, f"new-cat/?playbook={slug}")
    cat, other = make_cat(ana, slug, name="Tom"), make_cat(ben, slug, name="Kit")
    cat.do("edit_cat", talents=[talent.slug for talent in shipped()[slug].talents])
    other.do("bond", to=cat.id)
    cat.do("condition", condition="wet", on=True)
    cat.move(prevail=1, signature=1)
    page(reader, ana)
    for track in cat["boxes"]:
        cat.fill(track)
    cat.do("toss", coins=2, heads=1)
    page(reader, ana)
    page(reader, ben, f"?cat={cat.id}")
    reader.assert_no_english()


def test_a_listed_choice_is_sent_and_saved_in_english(reader, made_up_server):
    _, ana, _ = party(reader.stage, "gray-city")
    cat = make_cat(ana, "wildcat", "safehaven")
    cat.do("edit_cat", den=(den := ["a store of food", "hard to find"]))
    shown = page(reader, ana)
    assert 'value="hard to find" checked' in shown
    assert made_up.made_up("hard to find") in shown
    file = download(made_up_server, ana, f"cats/{cat.id}/export", made_up.CODE)
    assert file["den"] == den


def test_the_pool_shows_its_coins(reader):
    _, ana, _ = party(reader.stage, "gray-city")
    make_cat(ana, "dandy")
    assert page(reader, ana).count('<i class="coin"></i>') == 9


def test_a_homebrew_copy_of_a_built_in_playbook_stays_as_typed(reader):
    mc, ana, _ = party(reader.stage, "gray-city")
    copy = shipped()["bruiser"].model_dump(mode="json") | {"slug": "ours"}
    mc.do("add_playbook", playbook=copy)
    picks = {"talents": ["pin-down"], "keys": ["alpha"]}
    Cat(ana, ana.do("create_cat", playbook="ours", name="Tom", **picks)["cat"]).fill("feral")
    shown = page(reader, ana)
    for text in ("Pin down", copy["bond"]["text"], "FERAL"):
        assert text in shown
        assert made_up.made_up(text) not in shown
