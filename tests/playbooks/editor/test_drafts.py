"""The server's copy of a draft."""

import json
import re

from django.test import Client

from playbooks.models.drafts import PlaybookDraft
from playbooks.store.drafts import MOST_BYTES, MOST_CLOSED, MOST_OPEN
from sessions.services import snapshots
from tests.playbooks.editor.writer import Writer, blank, send
from tests.playbooks.random_cats import EXAMPLE
from tests.safekeeping.tables import exported


def listed(player):
    """The names of the open drafts, and of the closed ones."""
    lists = player.page("playbooks/drafts").split('id="closed-drafts"')
    return tuple(re.findall(r'class="name"[^>]*>\s*(.*?)\s*<', it, re.DOTALL) for it in lists)


def begun(player, name):
    writer = blank(player, name)
    writer.keep()
    return writer


def reopened(writer, player=None):
    return Writer(player or writer.player, f"draft={writer.visit}")


def put_away(writer, player=None):
    player = player or writer.player
    player.browser().post(f"/t/{player.code}/playbooks/put-away", {"draft": writer.visit})


def test_a_draft_is_kept_as_typed_and_the_table_hears_nothing_of_it(mc):
    stamp = snapshots.current(mc.code).stamp
    writer = Writer(mc)
    writer.keep(name="Mole\x00", blurb="One\ntwo & 猫", pool="many", origin="a\x00/b")
    assert reopened(writer).values == writer.values
    assert listed(mc) == (["Mole"], [])
    assert snapshots.current(mc.code).stamp == stamp
    assert "Mole" not in json.dumps(exported(mc))


def test_another_seat_can_neither_see_nor_change_nor_put_away_a_draft(mc, ana):
    writer = begun(ana, "Secret")
    assert listed(mc) == ([], [])
    other = reopened(writer, mc)
    assert other.values["name"] == ""
    put_away(writer, mc)
    other.visit, other.step, other.base = writer.visit, 5, f"{writer.visit}.1"
    other.keep(name="Mine")
    assert (listed(ana), listed(mc)) == ((["Secret"], []), (["Mine"], []))


def test_one_device_after_another_writes_one_draft_even_if_old_changes_arrive_again(mc):
    phone = begun(mc, "One")
    phone.keep(name="Two")
    laptop = reopened(phone)
    assert not laptop.keep(name="Three")["crossed"]
    assert not phone.resend("late")["crossed"]
    phone.step = 1
    phone.resend(name="One")
    assert listed(mc) == (["Three"], [])
    assert reopened(phone).values["name"] == "Three"


def test_two_devices_at_once_each_keep_their_own_version(mc):
    phone = begun(mc, "Start")
    laptop, tablet = reopened(phone), reopened(phone)
    laptop.keep(name="Laptop")
    assert phone.keep(name="Phone")["crossed"]
    assert tablet.keep(name="Tablet")["crossed"]
    for writer in (laptop, phone, tablet):
        assert not writer.keep(name=f"{writer.values['name']}!")["crossed"]
    assert listed(mc) == (["Tablet!", "Phone!", "Laptop!"], [])


def test_saving_closes_the_draft_that_was_saved_and_no_copy_reopens_it(mc):
    writer, _ = begun(mc, "Dandy"), begun(mc, "Other")
    writer.save()
    writer.resend("late")
    writer.resend()
    assert listed(mc) == (["Other"], ["Dandy"])


def test_what_was_written_after_a_tap_on_save_stays_open(mc):
    writer = begun(mc, "Mole")
    command = writer.command()
    writer.keep(blurb="More")
    send(mc, command)
    assert listed(mc) == (["Mole"], [])


def test_a_late_change_to_a_closed_draft_is_kept_closed_and_writing_reopens_it(mc):
    writer = begun(mc, "Mole")
    put_away(writer)
    assert writer.keep("late", name="Vole")["crossed"]
    assert listed(mc) == ([], ["Vole"])
    reopened(writer).keep(name="Shrew")
    assert listed(mc) == (["Shrew"], [])


def test_edit_resumes_an_unfinished_edit_but_copy_does_not(mc):
    mc.do("add_playbook", playbook=EXAMPLE)
    writer = Writer(mc, "playbook=ships-cat")
    writer.keep(name="Pirate")
    assert Writer(mc, "playbook=ships-cat").values["name"] == "Pirate"
    assert Writer(mc, "playbook=ships-cat&copy=1").values["name"] == EXAMPLE["name"]
    put_away(writer)
    assert Writer(mc, "playbook=ships-cat").values["name"] == EXAMPLE["name"]


def test_past_a_limit_the_page_is_told_why_and_no_open_draft_is_dropped(mc):
    writer = Writer(mc)
    for number in range(MOST_OPEN):
        writer.visit = f"old{number}"
        assert "unkept" not in writer.keep(name=f"Old {number}")
    assert "unkept" not in writer.keep(name="Still mine")
    assert "too long" in writer.keep(blurb="x" * MOST_BYTES)["unkept"]
    new = blank(mc, "New")
    assert "only 20 drafts" in new.keep()["unkept"]
    assert "New" in new.page.texts["preview"]
    put_away(writer)
    assert "unkept" not in new.resend("late")
    for number in range(MOST_OPEN):
        writer.visit = f"old{number}"
        put_away(writer)
    put_away(new)
    unfinished, closed = listed(mc)
    assert (unfinished, len(closed), closed[0]) == ([], MOST_CLOSED, "New")


def test_drafts_follow_a_merge_and_go_with_their_table(mc, ana):
    twin = mc.join("Ana")
    begun(ana, "First")
    begun(twin, "Second")
    mc.do("merge_seats", seat=twin.seat, into=ana.seat)
    assert listed(ana) == listed(twin) == (["Second", "First"], [])
    mc.call("DELETE")
    assert not PlaybookDraft.objects.exists()


def test_keeping_a_draft_needs_the_csrf_token_and_a_sound_version(mc):
    client = Client(enforce_csrf_checks=True)
    client.cookies = mc.browser().cookies
    for route in ("playbook-editor/form?version=a.1", "playbooks/put-away"):
        assert client.post(f"/t/{mc.code}/{route}").status_code == 403
    assert "“version” must be" in Writer(mc).post("form?version=a").json()["error"]["message"]
    assert listed(mc) == ([], [])


def test_what_is_typed_in_any_field_stays_text(mc):
    markup = '"><b id="made">'
    writer = Writer(mc)
    writer.keep(**{name: markup for name in writer.values if not name.endswith("_FORMS")})
    pages = [mc.page(f"playbook-editor/?draft={writer.visit}"), mc.page("playbooks/drafts")]
    for html in (*pages, writer.answer["html"], writer.post("print").text):
        assert "&lt;b id=" in html
        assert '<b id="made"' not in html
