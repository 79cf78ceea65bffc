from sessions.models import LogEntry, Table


def test_redo_makes_the_undone_action_stand_again(evening):
    ana = evening.ana
    ana.do("key", cat=evening.kite, key="explorer")
    key = ana.document["version"]
    assert ana.document["redo"] is None
    ana.do("undo")
    assert ana.document["redo"] == {"entry": key, "label": "Explorer +5"}
    assert ana.do("redo") == {"redone": key}
    assert evening.pool(evening.kite) == 14
    redo, _, taken, *_ = evening.ben.call("GET", "/log").json()["entries"]
    assert (redo["text"], taken["struck"]) == ("Ana redid: Explorer +5", False)
    assert (ana.document["redo"], ana.document["undo"]["entry"]) == (None, key)
    assert ana.refused("redo").message == "You have nothing to redo."


def test_a_run_of_undos_is_redone_in_order_even_after_a_restart(evening):
    for change in (1, 2, 4):
        evening.ana.do("adjust", cat=evening.kite, pool=change)
    pools = []
    for command in ("undo", "undo", "undo", "redo", "undo", "redo", "redo", "redo", "undo"):
        Table.objects.update(stamp=f"afresh{len(pools)}")
        evening.ana.do(command)
        pools.append(evening.pool(evening.kite))
    assert pools == [12, 10, 9, 10, 9, 10, 12, 16, 12]


def test_a_new_action_ends_the_offer_but_typing_does_not(evening):
    evening.ana.do("key", cat=evening.kite, key="explorer")
    evening.ana.do("undo")
    evening.ana.do("cat_notes", cat=evening.kite, base="", text="A bell")
    assert evening.ana.document["redo"]
    evening.ana.do("condition", cat=evening.kite, condition="wet", on=True)
    assert evening.ana.refused("redo").status == 422


def test_only_the_seat_that_undid_can_redo(evening):
    evening.ana.do("key", cat=evening.kite, key="explorer")
    evening.ana.do("undo")
    assert evening.mc.refused("redo").status == 422
    evening.ben.do("key", cat=evening.moxie, key="monster")
    evening.ana.do("redo")
    assert (evening.pool(evening.kite), evening.pool(evening.moxie)) == (14, 12)


def test_redo_names_who_is_in_the_way_until_they_undo_too(evening):
    evening.mc.do("condition", cat=evening.kite, condition="hungry", on=True)
    evening.mc.do("undo")
    evening.ana.do("toss", cat=evening.kite, coins=2, heads=1)
    assert evening.mc.document["redo"] is None
    blocked = evening.mc.refused("redo")
    assert (blocked.status, "Ana has acted" in blocked.message) == (409, True)
    evening.ana.do("undo")
    evening.mc.do("redo")
    assert evening.ana.refused("redo").status == 409


def test_a_doubled_redo_makes_one_action_again(evening):
    for _ in range(2):
        evening.ana.do("adjust", cat=evening.kite, pool=1)
    for _ in range(2):
        evening.ana.do("undo")
    entry = evening.ana.document["redo"]["entry"]
    evening.ana.do("redo", entry=entry)
    assert evening.ana.refused("redo", entry=entry).status == 409


def test_a_new_cat_that_was_undone_comes_back_whole(evening):
    kite = evening.cat(evening.kite)
    evening.ana.do("undo")
    assert [cat["name"] for cat in evening.mc.view["cats"]] == ["Moxie"]
    evening.ana.do("redo")
    Table.objects.update(stamp="read afresh")
    assert evening.cat(evening.kite) == kite


def test_an_undo_from_before_redo_existed_stands_in_nobodys_way(evening):
    evening.ana.do("adjust", cat=evening.kite, pool=1)
    evening.ana.do("adjust", cat=evening.kite, pool=2)
    evening.ana.do("undo")
    undo = LogEntry.objects.get(type="undo")
    undo.facts = undo.facts.replace(f'"entry":{undo.version - 1},', "")
    assert '"entry"' not in undo.facts
    undo.save()
    Table.objects.update(stamp="read afresh")
    assert evening.ana.refused("redo").status == 422
    evening.ana.do("undo")
    assert evening.pool(evening.kite) == 9
