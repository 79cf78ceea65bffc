import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cast import open_table
from tests.games.trials import status_of
from tests.playbooks.random_cats import EXAMPLE, TRAVELLER
from tests.safekeeping.tables import ODD_VALUES, claimed, exported, imported, spots


def new_cat(player):
    talent = next(each for each in EXAMPLE["talents"] if not each.get("starred"))
    keys = sorted(EXAMPLE["keys"], key=lambda each: not each.get("starred"))[:2]
    picks = {"talents": [talent["slug"]], "keys": [each["slug"] for each in keys]}
    return player.do("create_cat", playbook=EXAMPLE["slug"], name="Po", **picks)["cat"]


def test_a_table_with_a_homebrew_playbook_comes_whole_to_a_clean_server(db, own_server):
    host = open_table("gray-city")
    host.do("add_playbook", playbook=EXAMPLE)
    cat = new_cat(ana := host.join("Ana"))
    ana.do("toss", cat=cat, coins=3, heads=1)

    there = claimed(imported(exported(host), own_server), seat=ana.seat)
    assert there.view == ana.view
    assert EXAMPLE["slug"] in there.view["homebrew"]
    there.do("assign", cat=cat, prevail=1)
    assert new_cat(there) != cat


def test_a_changed_playbook_or_cat_is_taken_or_refused_but_never_a_fault(db):
    host = open_table("gray-city")
    commands = [
        {"type": "add_playbook", "playbook": EXAMPLE},
        {"type": "import_cat", "file": TRAVELLER},
    ]
    statuses = set()

    @settings(max_examples=200)
    @given(st.sampled_from(commands), st.integers(0, 10**6), st.sampled_from(ODD_VALUES))
    def change(sound, where, value):
        command = json.loads(json.dumps(sound))
        everywhere = list(spots(command.get("playbook") or command["file"]))
        holder, step = everywhere[where % len(everywhere)]
        holder[step] = copy.copy(value)
        statuses.add(status_of(host, command))

    change()
    assert {200, 400} <= statuses <= {200, 400, 404, 422}
