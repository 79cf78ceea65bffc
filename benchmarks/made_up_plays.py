"""Ten years of random plays, for a group with 40 people and 300 games."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random

from sessions.engine import Standing, ranks
from sessions.engine.plays import PlayData

PEOPLE = [f"Player {number}" for number in range(1, 41)]
TITLES = [f"Game {number}" for number in range(1, 301)]
LAST_EVENING = datetime(2026, 12, 30, 20, tzinfo=UTC)
ROLES = ("north", "east", "south", "west", "middle")


def made_up_plays(count: int) -> Iterator[PlayData]:
    """The first game and the first person are each in about half. A play has 3 to 5 players."""
    random = Random(count)
    for number in range(count):
        names = random.sample(PEOPLE[1:], random.randint(3, 5))
        if number % 2 == 0:
            names[0] = PEOPLE[0]
        game = 0 if number % 4 < 2 else random.randrange(len(TITLES))
        scores = [random.randint(20, 90) for _ in names]
        at = LAST_EVENING - timedelta(days=3650) * number / count
        has_variants = game % 20 == 0
        yield PlayData(
            id=f"{random.getrandbits(128):032x}",
            title=TITLES[game],
            mode=random.choice(("easy", "normal", "hard")) if has_variants else "",
            ended_at=at,
            day=at.date(),
            minutes=random.randint(15, 120),
            players=[
                Standing(
                    name=name,
                    role=role if has_variants else None,
                    score=score,
                    rank=rank,
                    winner=rank == 1,
                )
                for name, role, score, rank in zip(
                    names, ROLES, scores, ranks(scores), strict=False
                )
            ],
            lines=[{"label": f"Round {each}", "points": scores} for each in range(1, 7)],
        )
