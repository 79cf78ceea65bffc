from random import Random

import pytest

from playbooks.rules.cats.library import playbook_in
from tests.memory import open_in_memory
from tests.playbooks.random_cats import random_command


def coins(cat):
    return cat["pool"] + cat["held"] + cat["hidden"]


def most_gained(command, cat, view, staked):
    """The coins that the rules let this command bring to its own cat."""
    playbook = playbook_in(view, cat["playbook"])
    pays = {key.slug: key.coins for key in playbook.keys if key.slug in cat["keys"]}
    return {
        "key": pays.get(command.get("key")),
        "adjust": command.get("pool"),
        "assign": command.get("signature", 0) + pays.get("scrapper", 0),
        "choose_fate": pays.get("cuddler", 0) + pays.get("grim-contract", 0),
        "rest": max((12 if "big-as-hell" in cat["talents"] else 9) - cat["pool"], 0),
        "toss": -command.get("coins", 0),
        "void_toss": staked.get(cat["id"]),
        "step_in": -2,
        "ask": -1,
        "follow_advice": 1,
        "answer_alpha": 1,
    }.get(command["type"], 0)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_finds_no_negative_pool_overfull_track_or_coin_from_nowhere(seed):
    mc = open_in_memory("gray-city", name="Mira")
    ana, ben = mc.join("Ana"), mc.join("Ben")
    random, staked, accepted = Random(seed), {}, 0
    for _ in range(250):
        player = random.choice([mc, ana, ben])
        document = player.document
        command = random_command(random, document)
        arguments = dict(command)
        response = player.send(arguments.pop("type"), **arguments)
        assert response.status_code < 500, command
        if response.status_code != 200:
            continue
        accepted += 1
        for before, after in zip(
            document["view"]["cats"], response.json()["view"]["cats"], strict=False
        ):
            assert min(after["pool"], after["held"], after["hidden"]) >= 0
            assert all(
                0 <= after["tracks"][track] <= most for track, most in after["boxes"].items()
            )
            gained = coins(after) - coins(before)
            if before["id"] != command.get("cat"):
                assert gained == 0, command
                continue
            assert gained <= most_gained(command, before, document["view"], staked), command
            if command["type"] == "toss":
                staked[before["id"]] = -gained
    assert accepted > 100
