from sessions.engine.position import RECENT_ENTRIES
from sessions.models import Table
from tests.cast import open_table


def test_undo_names_the_action_and_is_itself_logged(evening):
    evening.ana.do("key", cat=evening.kite, key="explorer")
    assert evening.ana.document["undo"]["label"] == "Explorer +5"
    evening.ana.do("undo")
    undo, key, *_ = evening.ben.call("GET", "/log").json()["entries"]
    assert undo["text"] == "Ana undid: Explorer +5"
    assert key["struck"]
    assert evening.pool(evening.kite) == 9


def test_undo_leaves_what_others_did_to_something_else(evening):
    evening.ana.do("key", cat=evening.kite, key="explorer")
    evening.ben.do("key", cat=evening.moxie, key="monster")
    evening.mc.do("condition", cat=evening.kite, condition="wet", on=True)
    evening.mc.join("Cleo")
    evening.ana.do("undo")
    assert (evening.pool(evening.kite), evening.pool(evening.moxie)) == (9, 12)
    assert evening.cat(evening.kite)["conditions"] == ["wet"]


def test_undo_walks_back_through_a_seats_own_actions(evening):
    for change in (1, 2, 4):
        evening.ana.do("adjust", cat=evening.kite, pool=change)
    evening.ana.do("undo")
    evening.ana.do("undo")
    assert evening.pool(evening.kite) == 10


def test_undo_names_who_is_in_the_way_until_they_undo_too(evening):
    evening.mc.do("condition", cat=evening.kite, condition="hungry", on=True)
    evening.ana.do("toss", cat=evening.kite, coins=2, heads=1)
    blocked = evening.mc.refused("undo")
    assert blocked.status == 409
    assert "Ana" in blocked.message
    evening.ana.do("undo")
    evening.mc.do("undo")
    assert evening.cat(evening.kite)["conditions"] == []


def test_chance_cannot_be_undone(evening):
    evening.ana.do("toss", cat=evening.kite, coins=3)
    assert evening.ana.refused("undo").status == 422


def test_a_doubled_tap_on_undo_takes_back_one_action(evening):
    evening.ana.do("adjust", cat=evening.kite, pool=1)
    evening.ana.do("adjust", cat=evening.kite, pool=1)
    entry = evening.ana.document["undo"]["entry"]
    evening.ana.do("undo", entry=entry)
    assert evening.ana.refused("undo", entry=entry).status == 409


def test_a_seat_that_has_done_nothing_has_nothing_to_undo(evening):
    assert evening.mc.refused("undo").message == "You have nothing to undo."


def test_undo_does_not_reach_past_the_recent_entries(evening):
    evening.ana.do("adjust", cat=evening.kite, pool=1)
    for _ in range(RECENT_ENTRIES):
        evening.ben.do("adjust", cat=evening.moxie, pool=1)
    assert evening.ana.refused("undo").status == 422


def test_long_typing_crowds_neither_undo_nor_the_log_out_even_after_a_restart(evening):
    evening.ana.do("key", cat=evening.kite, key="explorer")
    for length in range(RECENT_ENTRIES + 1):
        typing = {"base": "x" * length, "text": "x" * (length + 1)}
        evening.mc.do("mc_notes", **typing)
        evening.ben.do("cat_notes", cat=evening.moxie, **typing)
    kept = evening.ana.position.recent
    Table.objects.update(stamp="read afresh")
    assert evening.ana.position.recent == kept
    assert "Kite took 5 coins for Explorer" in evening.ben.page("log/")
    evening.ana.do("undo")
    assert evening.pool(evening.kite) == 9


def test_undo_never_wipes_out_what_was_typed_since(evening):
    evening.ana.do("cat_notes", cat=evening.kite, text="a")
    for base, text in (("a", "ab"), ("ab", "abc")):
        evening.ana.do("cat_notes", cat=evening.kite, base=base, text=text)
    assert evening.ana.refused("undo").status == 409


def test_a_blocked_undo_names_the_action_and_speaks_to_the_one_who_blocked_it(evening):
    evening.ana.do("cat_notes", cat=evening.kite, base="", text="A bell")
    message = evening.ana.refused("undo").message
    assert message == evening.ana.document["undo"]["final"]
    assert message == "“Make Kite” cannot be undone. You have typed over it since."


def test_after_a_rematch_undo_offers_nothing_from_the_game_before(db):
    ana = open_table("ghosts", {"board": "table"})
    ben = ana.join("Ben")
    for _ in range(2):
        ben.do("escape", side="north")
        ben.send("next_match")
    ana.do("rematch")
    assert ben.document["undo"] is None
    ana.do("undo")
    assert ben.document["undo"]["final"] == ""
    ben.do("undo")
