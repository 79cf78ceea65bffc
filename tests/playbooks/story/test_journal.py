"""The story in the table's own words."""

from tests.playbooks.story.party import chapter_of, lines_of
from tests.safekeeping.tables import everyone_back, exported, imported


def version_of(player, words):
    entries = player.call("GET", "/log").json()["entries"]
    return next(entry["version"] for entry in entries if words in entry["text"])


def test_a_line_takes_its_place_in_the_recap_the_chronicle_and_the_log(party, mc):
    mc.do("new_scene", title="The docks")
    party["Kite"].player.do("journal", text=" It rained. ")
    party["Kite"].move(goal="Climb", prevail=1)
    told = ["Scene 1: The docks", "Ana: It rained.", "Kite succeeded: Climb"]
    assert lines_of(mc.page("recap"))[1:4] == told
    assert "- *Ana:* It rained." in chapter_of(mc, 1)
    assert "Ana wrote: It rained." in party.display.log


def test_only_its_writer_changes_a_line_and_the_old_words_are_gone(party, mc):
    ana = party["Kite"].player
    line = ana.do("journal", text="Regrettable")["line"]
    assert mc.refused("edit_journal", line=line, text="Mine").status == 403
    ana.do("edit_journal", line=line, text="Better")
    assert "Regrettable" not in str([mc.log, mc.view, mc.page("chronicle.md"), exported(mc)])
    ana.do("remove_journal", line=line)
    assert "Better" not in chapter_of(mc, 1)
    ana.do("undo")
    assert "Better" in chapter_of(mc, 1)


def test_a_line_needs_words_and_an_evening_that_has_come(mc):
    assert "word or two" in mc.refused("journal", text=" \n").message
    assert "Evening 2 has not begun" in mc.refused("journal", text="Soon", evening=2).message
    assert "2000" in mc.refused("journal", text="x" * 2001).message


def test_a_line_can_be_added_to_an_evening_that_has_ended(party, mc):
    mc.do("end_evening")
    mc.do("journal", text="Afterwards", evening=1)
    mc.do("journal", text="Beforehand")
    assert "Afterwards" in chapter_of(mc, 1) and "Beforehand" in chapter_of(mc, 2)


def test_two_writers_do_not_block_each_others_undo(party, mc):
    party["Kite"].player.do("journal", text="One")
    mc.do("journal", text="Two")
    party["Kite"].player.do("undo")
    assert [line["text"] for line in mc.view["record"]["journal"]] == ["Two"]


def test_a_line_is_still_its_writers_after_an_import_or_a_merge(party, mc):
    twin = mc.join("Ana")
    line = twin.do("journal", text="One")["line"]
    mc.do("merge_seats", seat=twin.seat, into=party["Kite"].player.seat)
    _, ana, *_ = everyone_back(imported(exported(mc)))
    ana.do("edit_journal", line=line, text="Two")
    assert "*Ana:* Two" in chapter_of(ana, 1)


def test_the_mc_may_say_what_a_worse_outcome_was(party, mc):
    for text in ("", "The plank breaks"):
        party["Kite"].move(goal="Cross", steady=1)
        mc.do("settle", owed=party["Kite"].view["owed"][0]["id"], text=text)
    told = [line for line in lines_of(party.display.page("recap")) if "for Kite" in line]
    assert told == ["The worse outcome for Kite: The plank breaks"]


def test_the_mcs_recap_takes_the_place_of_the_apps_until_it_is_emptied(party, mc):
    party["Kite"].move(goal="Climb", prevail=1)
    assert "has not ended" in mc.refused("edit_recap", evening=1, text="Early").message
    mc.do("end_evening")
    assert "Kite succeeded: Climb</textarea>" in mc.page("chronicle/?edit=1")
    mc.do("edit_recap", evening=1, text="A wet night.")
    mc.do("edit_recap", evening=1, title="Rain")
    for reader in (party.display, imported(exported(mc))):
        page = reader.page("recap")
        assert "Evening 1: Rain" in page and "A wet night." in page and "Climb" not in page
        assert "A wet night." in chapter_of(reader, 1) and "Climb" in chapter_of(reader, 1)
    mc.do("edit_recap", evening=1, text="")
    assert "Climb" in mc.page("recap")


def test_the_mc_strikes_a_line_and_puts_it_back(party, mc):
    party["Kite"].move(goal="Climb", prevail=1)
    party["Kite"].player.do("journal", text="Rude")
    mc.do("end_evening")
    played, struck = chapter_of(mc, 1), [version_of(mc, it) for it in ("succeeds", "Rude")]
    for entry in struck:
        mc.do("strike", entry=entry)
    for reader in (mc, imported(exported(mc))):
        told = chapter_of(reader, 1) + reader.page("recap")
        assert "Climb" not in told and "Rude" not in told
    assert "Rude" not in str(party.display.log)
    assert "Put back" in mc.page("chronicle/?edit=1")
    assert "Climb" not in party["Moxie"].player.page("chronicle/?edit=1").partition('id="book"')[2]
    for entry in struck:
        mc.do("strike", entry=entry, on=False)
    assert chapter_of(mc, 1) == played
    assert mc.refused("strike", entry=10**6).status == 404
