from django.test import Client
from django.utils.html import escape, strip_tags

from playbooks.rules.cats.library import built_in
from playbooks.rules.story.lists import mc_lists
from tests.cast import open_table
from tests.playbooks.world.table import make_cat


def test_a_blank_sheet_has_every_talent_key_and_cost(table):
    for playbook in built_in().values():
        page = table.ana.page(f"print/blank/{playbook.slug}/")
        assert all(escape(entry.text) in page for entry in (*playbook.talents, *playbook.keys))
        assert f"Last box: {playbook.steady.state}." in strip_tags(page)
    assert "Costs 1 coin and 1 HAYWIRE box." in table.ana.page("print/blank/gremlin/")


def test_a_filled_sheet_marks_the_cats_picks_boxes_and_conditions(table):
    cat = make_cat(table.ana, "dandy", "Plum")
    table.ana.do("mark", cat=cat, track="injured", boxes=2)
    table.ana.do("condition", cat=cat, condition="wet", on=True)
    # One talent, two keys, two boxes and one condition.
    assert table.mc.page(f"print/cat/{cat}/").count('aria-label="marked"') == 6


def test_the_mcs_reference_has_every_list(table):
    page = table.mc.page("print/mc/")
    groups = [group for each in mc_lists().by_slug.values() for group in each.groups]
    assert all(escape(entry) in page for group in groups for entry in group.entries)


def test_printing_needs_a_seat_at_a_gray_city_table_and_something_to_print(table):
    assert Client().get(f"/t/{table.mc.code}/print/mc/").status_code == 401
    other = open_table("ghosts")
    for player, path in [(table.mc, "cat/x/"), (table.mc, "blank/x/"), (other, "mc/")]:
        assert player.browser().get(f"/t/{player.code}/print/{path}").status_code == 404
