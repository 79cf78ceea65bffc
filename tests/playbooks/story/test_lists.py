"""The MC's pages of the rulebook, entry by entry. Each entry is named here by a telling word."""

import html
import re

import pytest

from playbooks.rules.story.lists import mc_lists

EXPECTED = {
    "preparation": ["prologue|Menace|sovereign|supporting characters"],
    "openers": ["chasing|lost|need|tribute|trouble"],
    "agenda": [
        "dangerous|middle|voices|make a move|own moves|what they do",
        "cat does|coins|boxes",
    ],
    "moves": ["Split|Trap|hunger|Bring in a supp|map|to come|opportunity|danger’s move|act|rest"],
    "worse-outcomes": ["goes wrong|danger|wet, sick or hungry|attention|hard move", "chance|new"],
    "principles": ["Speak for|questions|Listen|care of|find out|shelter"],
    "fights": ["where you want|Injure|away|embarrass", "flee or submit|bigger|critical"],
    "cat-court": [
        "sovereign|favour|reward|side|territory|banish|service|taxes|war",
        "order of rank|grow|secrets|outlaws|endure",
        "sovereign|rival|kingdoms|flatterers|dissidents|outlaws",
    ],
    "feral-beasts": [
        "shadows|chase|pin|knock|drag|afar",
        "feed|kill|hidden|ground|grudges|reason",
        "birds|coyotes|foxes|feral cats|raccoons|squirrels|dogs|bats|dens|nests|tunnels",
    ],
    "human-world": [
        "door|food|pick a cat up|carry|Catchers|cruel|catch|help|wounds",
        "tame|own|sterilize|understand|affection|build|mercy|control|help",
        "children|busybodies|pets|vagrants|people|houses|apartments|food|smells|vermin",
    ],
    "menace": [
        "hint|small part|signs|loom|close in|threaten",
        "disrupt|acquire|control|overthrow|devour|wipe out",
        "crime|eyes|smells|whispers|fear|darkness|scuffles|shrieks",
    ],
    "secret-world": [
        "blessing|favour|fortune|bar|astray|further in|power",
        "understanding|ends|old ways|promises",
        "ghosts|spirits|magic|passages|wizards|faeries|dreams|medicine",
    ],
    "city-itself": [
        "landscape|astray|cars|wind and rain",
        "endure|reason|sky|old for the new|centre",
        "cars|buildings|streets|noises|smells|lights",
    ],
    "names": [
        "Daisy|Southpaw|Jayjay|Kalispel|Sly|Scooter|Belle|Zealot|Nanaki|Curry|Ginger|Hoplite|"
        "Skinner|Bangerang|Click|Ranger|Kink|Fleet|Booker|Rose|Irena|Pudding|Opal|Bravo|Sammy|"
        "Greensand|Rio|Commodore|Kingston|Kirk|Spalding|Senator|Fishy|Lupe|Snead|Bouquet|Clipper|"
        "Rainbow|Glass|Nutmeg|Squeek|Windrunner|Foxglove|Coal|Ivy|Cheese",
        "cowardly|loyal|dishonest|hunts|secrets|humans|shiny|bloodthirsty|merciful|desperate|clean|"
        "greedy|sycophantic|beautiful|young|disfigured|bought|outlawed|influential|mystic|"
        "territory|swift|unreadable|longwinded",
    ],
}


def test_there_are_these_lists_and_six_dangers():
    assert set(mc_lists().by_slug) == set(EXPECTED)
    assert len(mc_lists().dangers) == 6
    for danger in mc_lists().dangers:
        assert [group.title for group in danger.groups] == ["Moves", "Motives", "Elements"]


@pytest.mark.parametrize("slug", EXPECTED)
def test_a_list_has_the_rulebooks_entries_in_order_and_is_on_the_dashboard(mc, slug):
    panels = re.search(r'hx-get="([^"]*/lists/[^"]*)"', mc.page())[1]
    dashboard = html.unescape(mc.browser().get(panels).text).lower()
    for group, words in zip(mc_lists().named(slug).groups, EXPECTED[slug], strict=True):
        for entry, word in zip(group.entries, words.split("|"), strict=True):
            assert word in entry
            assert f"<li>{entry.lower()}</li>" in dashboard


def test_give_me_one_reaches_every_entry_and_leaves_no_trace(mc):
    groups, log, undo = mc_lists().named("worse-outcomes").groups, mc.log, mc.document["undo"]
    drawn = [mc.do("give_me_one", list="worse-outcomes") for _ in range(50)]
    assert all(groups[one["group"]].entries[one["index"]] == one["entry"] for one in drawn)
    assert len({one["entry"] for one in drawn}) == 7
    assert (mc.log, mc.document["undo"]) == (log, undo)


def test_give_me_one_keeps_to_a_group_and_names_what_it_cannot_find(mc):
    assert mc.do("give_me_one", list="menace", group=1)["group"] == 1
    assert mc.refused("give_me_one", list="menace", group=3).status == 404
    assert "worse-outcomes" in mc.refused("give_me_one", list="nope").message
