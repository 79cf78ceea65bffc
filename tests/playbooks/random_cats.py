"""Commands that a player might send: mostly sound, sometimes not."""

import json

from playbooks.rules.cats.library import playbook_in
from sessions.paths import FIXTURES

EXAMPLE = json.loads((FIXTURES / "example-playbook.json").read_text("utf-8"))
PLAYBOOKS = ["acrocat", "bruiser", "dandy", "gremlin", "magus", "shadow", "wildcat"]
SECOND_EDITION = EXAMPLE | {
    "steady": EXAMPLE["steady"] | {"track": "seasick", "boxes": 2},
    "talents": EXAMPLE["talents"][:1],
}
TRAVELLER = {
    "format": "gray-city-cat",
    "name": "Po",
    "playbook": "shadow",
    "portrait": "shadow",
    "talents": ["haunt", "ghost-talker"],
    "keys": ["bad-luck"],
    "pool": 9,
    "tracks": {"fading": 5, "injured": 4},
}


def random_command(random, document):
    view = document["view"]
    mine = [cat for cat in view["cats"] if cat["mine"] and not cat["retired"]]
    strays = [cat for cat in view["cats"] if cat["seat"] is None]
    if strays and random.random() < 0.5:
        return {"type": "adopt_cat", "cat": strays[0]["id"]}
    if not view["cats"] or random.random() < (0.03 if mine else 0.5):
        return new_cat(random, view)
    if random.random() < 0.1:
        return table_command(random, document)
    cat = random.choice(mine if mine and random.random() < 0.93 else view["cats"])
    return {"cat": cat["id"], **cat_command(random, document, cat)}


def new_cat(random, view):
    if random.random() < 0.15:
        return {"type": "import_cat", "file": TRAVELLER, "update": len(view["cats"]) % 2 == 0}
    playbook = playbook_in(view, random.choice([*PLAYBOOKS, *view["homebrew"]]))
    keys = [key.slug for key in playbook.keys if not key.starred]
    return {
        "type": "create_cat",
        "playbook": playbook.slug,
        "name": random.choice(playbook.names),
        "talents": [random.choice([each.slug for each in playbook.talents if not each.starred])],
        "keys": random.sample(keys, 2 - (len(playbook.keys) - len(keys))),
    }


def table_command(random, document):
    return random.choice(
        [
            {"type": "add_playbook", "playbook": EXAMPLE},
            {"type": "add_playbook", "playbook": SECOND_EDITION, "adapt_cats": True},
            {"type": "remove_playbook", "playbook": EXAMPLE["slug"]},
            {"type": "keep_surplus", "on": random.random() < 0.5},
            {"type": "hand_over_mc", "seat": random.choice(document["seats"])["id"]},
        ]
    )


def cat_command(random, document, cat):
    view = document["view"]
    playbook = playbook_in(view, cat["playbook"])
    track = random.choice(list(cat["tracks"]))
    other = random.choice(view["cats"])["id"]
    flip = random.random() < 0.5
    if cat["move"] and random.random() < 0.8:
        return assign(random, cat["move"]) if random.random() < 0.9 else {"type": "void_toss"}
    if cat["sheet"] and random.random() < 0.5 and (offers := offered(random, cat, other)):
        return random.choice(offers)
    toss = {
        "type": "toss",
        "coins": random.randint(0, min(cat["pool"] + 1, 6)),
        "advantage": flip,
        "harms_way": random.random() < 0.4,
        "fight": random.choice([[], [], ["injure"]]),
        **random.choice([{}, {"heads": random.randint(0, 3)}]),
    }
    talent = {"type": "talent", "talent": random.choice(cat["talents"] or ["none"])}
    return random.choice(
        [
            *[toss] * 7,
            *[talent] * 3,
            *[{"type": "bond", "to": other}] * 2,
            {"type": "key", "key": random.choice(cat["keys"] or ["none"])},
            {"type": "rest", "erase": {track: min(cat["tracks"][track], random.randint(0, 4))}},
            {"type": "adjust", "pool": random.randint(-3, 4)},
            {"type": "mark", "track": track, "boxes": random.randint(0, 6)},
            {
                "type": "condition",
                "condition": random.choice(["hungry", "wet", "sick"]),
                "on": flip,
            },
            {"type": "edit_cat", "talents": [each.slug for each in playbook.talents]},
            {"type": "cat_notes", "text": random.choice(["<b>owes a fish</b>", ""])},
            {"type": "faith", "on": flip},
            {"type": "lend_cat", "seat": random.choice(document["seats"])["id"]},
            {"type": "lend_offline_cat", "seat": random.choice(document["seats"])["id"]},
            {"type": "return_cat"},
            {"type": "give_up_cat" if random.random() < 0.3 else "adopt_cat"},
            {"type": "away", "on": flip},
            {"type": "retire", "on": random.random() < 0.2},
        ]
    )


def offered(random, cat, other):
    """What the sheet has a button for just now."""
    sheet = cat["sheet"]
    fate = random.choice(sheet["fates"])["slug"]
    offers = [
        (cat["lent_to"], {"type": "return_cat"}),
        (
            cat["bond_kind"] == "muse" and random.random() < 0.3,
            {"type": "faith", "on": not cat["faith"]},
        ),
        (not cat["bond"] and cat["bond_kind"] == "rival", {"type": "bond", "to": other}),
        (cat["held"], {"type": "ask"}),
        (cat["hidden"] and not cat["unsealed"], {"type": "unseal"}),
        (cat["dying"], {"type": "choose_fate", "fate": fate}),
        (cat["possessing"], {"type": "end_possession"}),
        (cat["rest_offered"], {"type": "decline_rest"}),
        (sheet["spirit_prices"], {"type": "pay_spirits", "price": random.randint(0, 2)}),
        (any(talent["used"] for talent in sheet["talents"]), {"type": "renew_talents"}),
        (sheet["step_in"], {"type": "step_in"}),
        (sheet["mentors"] and random.random() < 0.3, {"type": "follow_advice"}),
        (sheet["alpha"], {"type": "answer_alpha", "answer": random.choice(["permitted", "enemy"])}),
    ]
    return [command for is_offered, command in offers if is_offered]


def assign(random, move):
    options = ["prevail", "signature", "steady", *["unscathed"] * move["harms_way"]]
    chosen = random.sample(options, min(move["heads"], len(options)))
    return {"type": "assign", **dict.fromkeys(chosen, 1)}
