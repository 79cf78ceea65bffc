"""Real games, set up through the API, each with an endless run of legal commands."""

import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.wire import Headers, Http
from playbooks.rules.cats.library import built_in

DEVICES = 6
PLAYBOOKS = ("acrocat", "bruiser", "magus", "shadow")
CARD_KINDS = ("scene", "clue", "menace", "plan")
SENTENCE = "The heron at the docks knows who took the bell, and wants a favour for it. "

Command = dict[str, Any]
# The number of the device that taps, and what it sends.
Tap = tuple[int, Command]

_ids = itertools.count()


def with_id(command: Command) -> Command:
    return {"id": f"b{next(_ids)}", **command}


@dataclass
class Game:
    http: Http
    code: str
    tokens: list[str]
    taps: Iterator[Tap] = field(init=False)

    @property
    def path(self) -> str:
        return f"/api/v1/tables/{self.code}"

    def bearer(self, device: int) -> Headers:
        return {"Authorization": f"Bearer {self.tokens[device]}"}

    def cookies(self, device: int) -> Headers:
        """With the other headers of a browser that make work for the server."""
        csrf = "c" * 32
        cookie = f"companion_device={self.tokens[device]}; companion_csrf={csrf}"
        return {"Cookie": cookie, "X-CSRFToken": csrf, "Accept-Encoding": "gzip"}

    async def do(self, device: int, kind: str, /, **arguments: Any) -> Any:
        """By the pages' route, whose answer leaves out the view."""
        command = with_id({"type": kind, **arguments})
        answer = await self.http.post(f"/t/{self.code}/commands", command, self.cookies(device))
        return answer["result"]

    async def table(self) -> Any:
        return json.loads(await self.http.request("GET", self.path, self.bearer(0)))

    async def version(self) -> int:
        return int((await self.table())["version"])


async def _open(port: int, slug: str, settings: Command) -> Game:
    """The last device is the shared display."""
    http = Http(port)
    host = await http.post("/api/v1/tables", {"game": slug, "name": "Host", "settings": settings})
    game = Game(http, host["code"], [host["token"]])
    for device in range(1, DEVICES):
        seat = {"name": f"Seat {device + 1}", "display": device == DEVICES - 1}
        game.tokens.append((await http.post(f"{game.path}/seats", seat))["token"])
    return game


def castle_round() -> list[Tap]:
    """The Ghost moves four times and each cat twice, once from the pool."""
    move, end = {"type": "act", "action": "move"}, {"type": "end_turn"}
    turns = enumerate([4, 2, 2, 2])
    return [(device, command) for device, moves in turns for command in (*[move] * moves, end)]


async def ghost_and_catsle(port: int) -> Game:
    game = await _open(port, "ghost-and-catsle", {"cats": ["bard", "druid", "knight"]})
    game.taps = itertools.cycle(castle_round())
    return game


@dataclass(frozen=True)
class Campaign:
    strokes: int
    characters: int
    places: int
    sentences: int
    evenings: int
    cards: int


FIRST_EVENING = Campaign(strokes=8, characters=2, places=1, sentences=5, evenings=0, cards=3)
FIFTIETH_EVENING = Campaign(
    strokes=600, characters=40, places=25, sentences=250, evenings=49, cards=200
)


async def gray_city(port: int, campaign: Campaign = FIRST_EVENING) -> Game:
    """The MC's dashboard, four sheets and the display."""
    game = await _open(port, "gray-city", {})
    cats = {device: await _make_cat(game, device) for device in range(1, DEVICES - 1)}
    await _age(game, cats, campaign)
    game.taps = itertools.cycle([tap for pair in cats.items() for tap in _a_move(*pair)])
    return game


async def _make_cat(game: Game, device: int) -> str:
    playbook = built_in()[PLAYBOOKS[device - 1]]
    keys = sorted(playbook.keys, key=lambda key: not key.starred)
    made = await game.do(
        device,
        "create_cat",
        playbook=playbook.slug,
        name=playbook.names[0],
        talents=[next(talent.slug for talent in playbook.talents if not talent.starred)],
        keys=[key.slug for key in keys[:2]],
    )
    return str(made["cat"])


async def _age(game: Game, cats: dict[int, str], campaign: Campaign) -> None:
    random = Random(1)
    await game.do(0, "skip_prologue")
    await game.do(0, "mc_notes", text=SENTENCE * campaign.sentences)
    for device, cat in cats.items():
        await game.do(device, "cat_notes", cat=cat, text=SENTENCE * (campaign.sentences // 10))
    for number in range(campaign.characters):
        character = (await game.do(0, "create_character", name=f"Stranger {number}"))["character"]
        if number % 2:
            await game.do(0, "reveal_character", character=character)
            await game.do(0, "add_line", start=character, end=cats[1 + number % 3], words="owes")
    for number in range(campaign.places):
        await game.do(0, "add_place", name=f"Alley {number}")
    for number in range(campaign.strokes):
        device = random.choice(list(cats))
        x, y = random.randrange(900), random.randrange(900)
        points = " ".join(f"{x + 3 * step},{y + random.randrange(20)}" for step in range(25))
        await game.do(device, "draw", on=cats[device] if number % 3 == 0 else "map", points=points)
    # Version 0.1.0, which a run may be compared with, has no cards, journal or whispers.
    has_desk = "cards" in (await game.table())["view"]
    for _ in range(campaign.evenings):
        for device in cats if has_desk else ():
            await game.do(device, "journal", text=SENTENCE)
            await game.do(0, "whisper", text=SENTENCE, to=[device + 1])
        await game.do(0, "end_evening")
        await game.do(0, "begin_evening")
    for number in range(campaign.cards if has_desk else 0):
        card = {"title": f"Card {number}", "notes": SENTENCE * 4, "ties": [cats[1]]}
        added = await game.do(0, "add_card", kind=CARD_KINDS[number % 4], **card)
        if number == 0:
            await game.do(0, "begin_card", card=added["card"])


def _a_move(device: int, cat: str) -> list[Tap]:
    """Coins gained, a toss and its heads, a box marked and a rest: the sheet ends as it began."""
    commands: list[Command] = [
        {"type": "adjust", "pool": 2},
        {"type": "toss", "coins": 2, "heads": 2, "goal": "Across the rooftops"},
        {"type": "assign", "prevail": 1, "steady": 1},
        {"type": "mark", "track": "injured", "boxes": 1},
        {"type": "rest", "erase": {"injured": 1}},
    ]
    return [(device, {"cat": cat, **command}) for command in commands]
