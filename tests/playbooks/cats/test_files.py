"""A table's own playbooks, and one cat in a file."""

import copy
import json

import pytest

from sessions import files
from tests.cast import call, open_table
from tests.playbooks.litter import Cat, make_cat
from tests.playbooks.random_cats import EXAMPLE, TRAVELLER


def ships_cat(player):
    picks = {"talents": ["tall-tale"], "keys": ["overboard"]}
    return Cat(player, player.do("create_cat", playbook="ships-cat", name="Kipper", **picks)["cat"])


def changed(place, value):
    playbook = holder = copy.deepcopy(EXAMPLE)
    *steps, last = place
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return playbook


def file_of(cat):
    return cat.player.browser().get(f"/t/{cat.player.code}/cats/{cat.id}/export").json()


def read(player, kind, content):
    return player.browser().post(
        f"/t/{player.code}/read/{kind}", content, "application/octet-stream"
    )


def test_the_example_plays_by_its_own_numbers_at_its_own_table_only(mc, ana):
    example = ana.browser().get("/gray-city/example-playbook.json").json()
    assert ana.refused("add_playbook", playbook=example).status == 403
    mc.do("add_playbook", playbook=example)
    cat = ships_cat(ana)
    cat.do("key", key="overboard")
    cat.do("talent", talent="tall-tale")
    cat.move(signature=2)
    assert (cat["pool"], cat["held"], cat["tracks"]) == (13, 2, {"homesick": 2, "injured": 1})
    refusal = open_table("gray-city").refused(
        "create_cat", playbook="ships-cat", name="K", talents=[], keys=[]
    )
    assert refusal.status == 404


def test_a_playbook_travels_in_the_tables_export(mc, ana):
    mc.do("add_playbook", playbook=EXAMPLE)
    ships_cat(mc).do("toss", coins=3)
    arrived = call(None, "POST", "/api/v1/imports", mc.call("GET", "/export").content).json()
    view = call(None, "GET", f"/api/v1/tables/{arrived['code']}", token=arrived["token"]).json()[
        "view"
    ]
    assert (view["homebrew"], view["cats"]) == (mc.view["homebrew"], mc.view["cats"])


@pytest.mark.parametrize(
    ("place", "value", "named"),
    [
        (["steady", "boxes"], 0, "steady.boxes"),
        (["steady", "track"], "injured", "steady.track"),
        (["talents", 1, "effect"], "flying", "effect"),
        (["keys", 1, "slug"], "stowaway", "“stowaway” twice"),
        (["keys", 1, "pays_on_fate"], "drown", "pays_on_fate"),
        (["colour"], "red", "colour"),
        (["steady", "track"], "items", "reserved"),
        (["slug"], "magus", "built-in"),
        (["format_version"], 2, "newer release"),
    ],
)
def test_a_mistake_in_a_playbook_is_named_with_its_place(mc, place, value, named):
    assert named in mc.refused("add_playbook", playbook=changed(place, value)).message


def test_a_playbook_in_use_can_be_mended_but_neither_broken_nor_removed(mc, ana):
    mc.do("add_playbook", playbook=EXAMPLE)
    cat = ships_cat(ana)
    cat.fill("homesick")
    mc.do("add_playbook", playbook=changed(["steady", "boxes"], 6))
    assert cat["boxes"]["homesick"] == 6
    assert "Kipper" in mc.refused("add_playbook", playbook=changed(["steady", "boxes"], 3)).message
    assert "Kipper" in mc.refused("remove_playbook", playbook="ships-cat").message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_playbook_reads_the_same_however_it_was_saved(mc, encoding):
    untidy = json.dumps(EXAMPLE, indent=1).replace('"pool": 9', '"Pool": "9"').replace("\n", "\r\n")
    untidy = untidy.replace('"homesick"', '"HOMESICK"').replace('"sea-legs"', '" Sea legs"')
    tidy = read(mc, "playbook", json.dumps(EXAMPLE)).json()
    assert read(mc, "playbook", untidy.encode(encoding)).json() == tidy
    assert tidy["command"]["playbook"]["name"] == "Ship’s Cat"


def test_a_cat_arrives_whole_at_another_table(ana):
    cat = make_cat(ana, "magus", "99-lives")
    cat.move(signature=3)
    cat.do("condition", condition="wet", on=True)
    cat.do("cat_notes", text="<b>🐈</b>\n" * 600)
    elsewhere = open_table("gray-city").join("Ana")
    arrived = Cat(elsewhere, elsewhere.do("import_cat", file=file_of(cat))["cat"])
    assert file_of(arrived) == file_of(cat) | {"id": arrived.id}
    assert (arrived["hidden"], arrived["notes"]) == (3, cat["notes"])


def test_a_cats_own_playbook_is_the_hosts_to_add(mc):
    mc.do("add_playbook", playbook=EXAMPLE)
    file = file_of(ships_cat(mc))
    host = open_table("gray-city")
    guest = host.join("Ana")
    assert "Ask the host" in guest.refused("import_cat", file=file).message
    host.do(
        "add_playbook",
        playbook=read(host, "playbook", json.dumps(file)).json()["command"]["playbook"],
    )
    guest.do("import_cat", file=file)
    assert guest.view["cats"][0]["playbook"] == "ships-cat"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"pool": -1}, "pool"),
        ({"tracks": {"fading": 6, "injured": 0}}, "more than 5 FADING"),
        ({"tracks": {"injured": 0}}, "tracks must be"),
        ({"keys": ["bad-luck", "explorer"]}, "explorer"),
        ({"playbook": "dog"}, "neither built in"),
        ({"format": "gray-city-playbook"}, "not a cat"),
    ],
)
def test_a_cat_that_play_could_not_have_made_is_refused(ana, change, named):
    assert named in ana.refused("import_cat", file=TRAVELLER | change).message


def test_both_kinds_of_file_can_be_checked_without_a_table():
    assert files.check(json.dumps(TRAVELLER).encode()) == "a cat: Po, the Shadow"
    assert "2 talents and 3 keys" in files.check(json.dumps(EXAMPLE).encode())
