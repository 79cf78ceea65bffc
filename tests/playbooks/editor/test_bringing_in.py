"""Playbooks from files and from other tables."""

import json

from django.test import Client

from playbooks.models.drafts import PlaybookDraft
from sessions import files
from tests.cast import open_table
from tests.playbooks.editor.writer import send
from tests.playbooks.random_cats import EXAMPLE

LIBRARIAN, THIEF = EXAMPLE | {"name": "The Librarian"}, EXAMPLE | {"name": "The Thief"}


def read(player, file):
    """As a program would: with a token, and no cookie."""
    client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {player.token}"})
    address = f"/t/{player.code}/read/playbook"
    return client.post(address, json.dumps(file), "application/octet-stream").json()


def names(player):
    return {slug: playbook["name"] for slug, playbook in player.view["homebrew"].items()}


def make_cat(player, playbook="ships-cat"):
    return player.do(
        "create_cat", playbook=playbook, name="Po", talents=["sea-legs"], keys=["ratter"]
    )


def test_a_file_with_a_taken_slug_and_another_name_replaces_nothing(mc):
    for file in (LIBRARIAN, THIEF):
        answer = read(mc, file)
        assert "draft" not in answer
        send(mc, answer["command"])
    assert names(mc) == {"ships-cat": "The Librarian", "the-thief": "The Thief"}
    again = read(mc, THIEF)["command"]
    assert send(mc, again)["playbook"] == "the-thief"
    assert "exactly this" in mc.refused("add_playbook", playbook=THIEF, keep_both=True).message


def test_a_mended_file_is_reviewed_as_an_edition_of_its_namesake(mc):
    for file in (LIBRARIAN, THIEF):
        mc.do("add_playbook", playbook=file, keep_both=True)
    make_cat(mc, "the-thief")
    answer = read(mc, THIEF | {"pool": 5})
    assert answer["effects"] == ["Po’s pool stays as it is. A rest now sets it to 5, not 9."]
    assert "&name=The+Thief&" in answer["draft"]
    assert send(mc, answer["command"]) == {"playbook": "the-thief", "effects": answer["effects"]}


def test_the_log_says_added_and_changed_truly_and_never_doubles_an_article(mc):
    for file in (LIBRARIAN, LIBRARIAN, THIEF, THIEF | {"pool": 5}):
        mc.do("add_playbook", playbook=file)
    cat = make_cat(mc)["cat"]
    assert "The Thief, played by Mira" in mc.page("chronicle.md")
    assert "The The" not in mc.page("chronicle.md")
    file = mc.browser().get(f"/t/{mc.code}/cats/{cat}/export").content
    assert files.check(file) == "a cat: Po, the Thief"
    assert files.check(json.dumps(THIEF).encode()).startswith("a playbook: the Thief,")
    mc.do("delete_cat", cat=cat)
    mc.do("remove_playbook", playbook="ships-cat")
    assert mc.log[6::-1] == [
        "Mira added the Librarian playbook",
        "Mira added the Librarian playbook again, unchanged",
        "Mira changed the Librarian playbook, now called The Thief",
        "Mira changed the Thief playbook",
        "Mira made Po, the Thief",
        "Mira deleted Po",
        "Mira removed the Thief playbook",
    ]


def test_a_cat_brings_its_playbook_where_another_has_the_same_slug(mc, ana):
    other = open_table("gray-city")
    other.do("add_playbook", playbook=THIEF)
    file = other.browser().get(f"/t/{other.code}/cats/{make_cat(other)['cat']}/export").json()
    mc.do("add_playbook", playbook=LIBRARIAN)
    address = f"/t/{mc.code}/read/cat"
    command = mc.browser().post(address, json.dumps(file), "text/plain").json()["command"]
    assert "lacks the Thief playbook" in ana.refused("import_cat", file=file, by_name=True).message
    send(mc, command)
    send(ana, command)
    assert [cat["playbook_name"] for cat in mc.view["cats"]] == ["The Thief"] * 2
    assert names(mc) == {"ships-cat": "The Librarian", "the-thief": "The Thief"}


def test_by_default_a_cat_finds_its_playbook_by_slug_even_after_a_rename(mc, ana):
    mc.do("add_playbook", playbook=THIEF)
    file = mc.browser().get(f"/t/{mc.code}/cats/{make_cat(mc)['cat']}/export").json()
    mc.do("add_playbook", playbook=THIEF | {"name": "The Burglar"})
    ana.do("import_cat", file=file)
    assert [cat["playbook_name"] for cat in mc.view["cats"]] == ["The Burglar"] * 2


def test_a_wrong_file_is_answered_with_which_to_pick(mc):
    def refusal(content):
        answer = mc.browser().post(f"/t/{mc.code}/read/playbook", content, "text/plain")
        return answer.json()["error"]["message"]

    pick = "Pick the file that you got from a playbook’s Download button."
    assert refusal(b"%PDF-1.7") == f"This is a PDF, not a playbook. {pick}"
    assert refusal(b"My notes on the Baker").endswith(pick)
    assert pick not in refusal(json.dumps(THIEF | {"pool": 0}).encode("utf-16"))


def test_a_program_gets_the_editors_warnings(mc):
    assert read(mc, THIEF)["warnings"] == []
    assert read(mc, THIEF | {"blurb": ""})["warnings"] == ["Nothing says who this cat is."]


def test_reading_a_file_needs_no_csrf_token_since_it_stores_nothing(mc, ana):
    version = mc.document["version"]
    assert "draft" in read(ana, THIEF)
    assert (mc.document["version"], PlaybookDraft.objects.count()) == (version, 0)


def test_a_device_is_offered_the_playbooks_of_its_own_other_tables_only(mc, ana):
    other = open_table("gray-city")
    other.do("add_playbook", playbook=THIEF)
    mc.browser().post(f"/t/{other.code}/", {"name": "Mira"})
    assert f"/t/{other.code}/playbooks/ships-cat.json" in mc.page("playbooks/elsewhere")
    assert "Thief" not in ana.page("playbooks/elsewhere")
    mc.do("add_playbook", playbook=THIEF | {"slug": "mine"})
    assert "Thief" not in mc.page("playbooks/elsewhere")
