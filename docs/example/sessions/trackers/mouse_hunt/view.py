from typing_extensions import TypedDict

from sessions.engine import Chart, Result, Standing, View, msg, ranks

from .state import Hunt


class Hunter(TypedDict):
    name: str
    mice: int


class HuntView(TypedDict):
    players: list[Hunter]
    winner: str | None


def view_of(hunt: Hunt) -> View:
    players = [{"name": name, "mice": hunt.catches.count(i)} for i, name in enumerate(hunt.players)]
    return {"players": players, "winner": hunt.winner}


def result_of(hunt: Hunt) -> Result | None:
    if hunt.winner is None:
        return None
    so_far = range(1, len(hunt.catches) + 1)
    series = {
        name: [hunt.catches[:length].count(index) for length in so_far]
        for index, name in enumerate(hunt.players)
    }
    mice = [hunt.catches.count(index) for index in range(len(hunt.players))]
    standings = [
        Standing(name=name, score=score, rank=rank, winner=rank == 1)
        for name, score, rank in zip(hunt.players, mice, ranks(mice), strict=True)
    ]
    chart = Chart(msg("Mice caught"), [str(n) for n in so_far], series)
    return Result(msg("{name} wins", name=hunt.winner), chart, players=standings)
