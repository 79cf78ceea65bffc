"""Plays each game to the states that show its controls: arranged ones, then seeded random play."""

from random import Random

from tests.cast import open_table
from tests.games.examples import EXAMPLES, play_at_random, seat_party
from tests.groups.finished import finished_isle
from tests.playbooks.litter import Cat, make_cat
from tests.playbooks.random_cats import EXAMPLE, TRAVELLER
from tests.safekeeping.tables import asking, let_in
from tests.server import wait_until
from tests.trackers.ghost_and_catsle.castles import on_map

TURNS = 80


def at_random(scout, slug):
    """Looks after the first command of each type, since the others bring little that is new."""
    for settings in EXAMPLES[slug].SETTINGS:
        players, _ = seat_party(slug, settings, scout.stage)
        scout.look(*players)
        seen = set()
        for turn in play_at_random(slug, players, Random(7), TURNS):
            if turn.command["type"] not in seen:
                seen.add(turn.command["type"])
                scout.look(turn.player)
        scout.look(*players)


def party(stage, slug, number=0):
    return seat_party(slug, EXAMPLES[slug].SETTINGS[number], stage)[0]


def any_table(scout):
    host, ana, _ = party(scout.stage, "ghosts", 1)
    scout.look(host, ana, paths=["seats/"], follow=False)
    host.do("lock_table", locked=True)
    scout.look(host, paths=["seats/"], follow=False)
    host.do("lock_table", locked=False)
    host.join("Ana")
    let_in("Ana", by=host)
    asking(host, "Ben")
    scout.look(host, ana, paths=["seats/"], follow=False)
    host.do("capture", side="south", colour="red")
    scout.look(host, follow=False)
    while not host.view["winner"]:
        host.do("escape", side="south")
        host.send("next_match")
    scout.look(host, follow=False)
    scout.look(finished_isle(server=scout.stage), follow=False)


def gray_city(scout):
    mc, ana, ben = party(scout.stage, "gray-city")
    mute = {**EXAMPLE, "signature": {**EXAMPLE["signature"], "questions": []}}
    mc.do("add_playbook", playbook=mute)
    mc.do("add_topic", text="Spiders", treatment="off_screen")
    mc.do("add_place", name="The Docks", hidden=True, x=200, y=200)
    # They cross where the eraser lands, so that a second tap would find another.
    mc.do("draw", on="map", points="400,500 600,500")
    mc.do("draw", on="map", points="500,400 500,600")
    mc.do("begin_prologue")
    for question in range(1, 9):
        mc.send("answer", question=question, at_random=True)
    stray = make_cat(ben, "dandy")
    stray.do("adjust", held=3)
    ben.do("draw", on=stray.id, points="400,500 600,500")
    scout.look(ben, paths=["", f"draw/?on={stray.id}"], follow=False)
    stray.do("give_up_cat")
    scout.look(mc, ana)
    scout.look(ana, paths=[f"?cat={stray.id}"], follow=False)

    shadow = Cat(ana, ana.do("import_cat", file=TRAVELLER)["cat"])
    shadow.do("talent", talent="ghost-talker", heads=True)
    scout.look(ana, follow=False)
    shadow.do("mark", track="fading", boxes=shadow["boxes"]["fading"])
    shadow.do("talent", talent="haunt")
    shadow.fill("injured")
    scout.look(ana, follow=False)

    bruiser = make_cat(ben, "bruiser")
    bruiser.move(prevail=1, signature=1)
    gremlin = make_cat(cy := mc.join("Cy"), "gremlin", "monkeypaw")
    bruiser.do("bond", to=gremlin.id)
    gremlin.move(steady=1)
    gremlin.do("talent", talent="monkeypaw")
    gremlin.do("condition", condition="wet", on=True)
    scout.look(ben, follow=False)
    bruiser.do("away", on=True)
    mc.do("call_move", cat=gremlin.id)
    mc.do("offer_rest")
    scout.look(mc, ben, follow=False)
    bruiser.do("away", on=False)
    scout.look(cy, follow=False)

    made = (di := mc.join("Di")).do(
        "create_cat",
        playbook=mute["slug"],
        name="Mute",
        talents=[mute["talents"][0]["slug"]],
        keys=[key["slug"] for key in mute["keys"] if not key.get("starred")][:1],
    )
    Cat(di, made["cat"]).do("adjust", held=5)
    make_cat(eve := mc.join("Eve"), "magus").do("adjust", hidden=2)
    scout.look(di, eve, follow=False)
    campaign(scout)


def campaign(scout):
    mc, ana, ben = party(scout.stage, "gray-city")
    cat = make_cat(ana, "acrocat")
    cat.move(steady=1)
    foe, gone = (mc.do("create_character", capacity=1)["character"] for _ in range(2))
    mc.do("injure_character", character=foe)
    mc.do("off_stage", character=gone)
    mc.do("add_line", start=cat.id, end=mc.do("create_character")["character"], words="fears")
    cat.do("toss", coins=3, heads=3, fight=["injure"])
    cat.do("assign", prevail=1, steady=1, unscathed=1)
    make_cat(ben, "magus").do("bond", to=cat.id)
    scout.look(ana, follow=False)
    ties = [foe, mc.do("add_place", name="The Docks", hidden=True)["place"]]
    cards = [mc.do("add_card", title=it, told="Wet", ties=ties)["card"] for it in "ABCD"]
    mc.do("add_card", title="Fur", kind="clue")
    mc.do("begin_card", card=cards[0])
    mc.do("whisper", text="Psst", to=[ana.seat])
    mc.do("journal", text="Rain")
    scout.look(mc, paths=["", "desk/", "whispers/", "journal/", "web/"], follow=False)
    mc.do("end_evening")
    scout.look(mc, paths=["", "chronicle/?edit=1"], follow=False)
    cat.do("retire")
    scout.look(ana, paths=[f"?cat={cat.id}"], follow=False)


def ghosts(scout):
    host, ana, ben = party(scout.stage, "ghosts")
    for player in (host, ana):
        player.do("place_at_random")
    host.do("agree_replay")
    scout.look(host, ana, follow=False)
    ana.do("decline_replay")
    ana.do("resign")
    scout.look(host, follow=False)
    host.do("next_match")
    ana.do("leave_side")
    scout.look(ben, follow=False)
    alone = open_table("ghosts", {"board": "phones", "computer": "easy"}, server=scout.stage)
    for _ in range(2):
        alone.send("next_match")
        alone.do("place_at_random")
        wait_until(lambda: alone.view["placed"]["north"] and alone.view["turn"] == "south")
        scout.look(alone, follow=False)
        alone.do("resign")
    scout.look(alone, follow=False)


def ghost_and_catsle(scout):
    host, *_ = party(scout.stage, "ghost-and-catsle")
    host.do("act", action="card", card="you-cat-not-pass", cost=0)
    host.do("adjust_timer", timer=host.view["timers"][0]["id"], change=3)
    host.do("correct_turn", player="druid")
    host.do("adjust", what="dropped", change=1)
    scout.look(host, follow=False)
    host.do("adjust", what="dropped", change=-1)
    host.do("adjust", what="parts", player="druid", change=3)
    scout.look(host, follow=False)
    castle_map(scout)


def castle_map(scout):
    host = on_map(server=scout.stage, ghost=9, bard=9, druid=9, human_druid=10)
    host.do("keep_castle", name="Manor")
    scout.look(host, paths=["", "castle/"], follow=False)
    host.do("act", action="card", card="miaou")
    scout.look(host, follow=False)
    host.do("correct_position", piece="druid", to={"tile": 1})
    host.do("act", action="spend")
    scout.look(host, follow=False)
    host.do("end_turn")
    host.do("adjust", what="dropped", change=1)
    scout.look(host, follow=False)
    host.do("lift_tile", tile=1)
    scout.look(host, paths=["castle/"], follow=False)
    fresh = on_map(server=scout.stage, settings={"box": {}})
    scout.look(fresh, paths=["castle/"], follow=False)


def ghostland(scout):
    for number in (0, 2):
        host, *_ = party(scout.stage, "ghostland", number)
        while host.view["phase"] != "activation":
            if host.view["phase"] == "rolling" and host.view["dice_on"]:
                host.do("roll")
            host.do("next_phase")
        for level in (1, 2):
            host.do("correct_event", level=level, status="open")
        scout.look(host)
        host.do("end_activation", player=0)
        scout.look(host, follow=False)
    ghostland_options(scout)


def ghostland_options(scout):
    host, *_ = party(scout.stage, "ghostland", 3)
    host.do("describe_character", name="Mo")
    host.do("choose_character", player=0, name="Mo")
    host.do("ghost", attraction=0, name="Harry Winslow")
    host.do("correct_attraction", attraction=1, holds="nothing")
    for _ in range(2):
        host.do("next_phase")
    for player in (0, 1):
        host.do(
            "roll",
            player=player,
            faces=["shock", "shock", "suit", "hammer", "hammer", "hand", "tram"],
        )
    scout.look(host)
    host.do("correct_player", player=1, at=1)
    scout.look(host, follow=False)
    for level in (1, 2):
        host.do("correct_event", level=level, status="open")
        host.do("describe_event", level=level, name=f"Storm {level}", needs={"hand": 1})
    scout.look(host)
    host.do("end_activation", player=1)
    scout.look(host, follow=False)


def isle_of_cats(scout):
    host, *_ = party(scout.stage, "isle-of-cats")
    beast = {"kind": "beast", "cells": [[9, 4], [10, 4]]}
    host.do("choose_boat", player=0, boat="blue")
    host.do("lay_tile", player=0, tile=beast)
    host.do("start_scoring")
    for line in ("friendships", "rats", "rooms"):
        host.do("count", player=0, line=line, number=1)
    scout.look(host, paths=["pad/?player=0", "boat/?player=0"], follow=False)
    scout.look(host, paths=["days/", "cards/"], follow=False)

    host, ana, _ = party(scout.stage, "isle-of-cats", 2)
    host.do("pass")
    for player, seat in enumerate((host, ana)):
        seat.do("keep_card", player=player, card=151)
        seat.do("keep_card", player=player, card=159)
    scout.look(host, paths=["", "cards/", "cards/?player=1"], follow=False)
    host.do("start_scoring")
    host.do("show_cards", player=1)
    scout.look(host, ana, follow=False)


def score_pad(scout):
    host, *_ = party(scout.stage, "score-pad")
    host.do("finish")
    host.do("break_tie", player=0)
    scout.look(host, follow=False)
    host, *_ = party(scout.stage, "score-pad", 1)
    host.do("finish")
    scout.look(host, follow=False)


ARRANGED = {
    "gray-city": gray_city,
    "ghosts": ghosts,
    "ghost-and-catsle": ghost_and_catsle,
    "ghostland": ghostland,
    "isle-of-cats": isle_of_cats,
    "score-pad": score_pad,
}
