from sessions.engine import Chart, Result, View

from .state import Hunt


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
    return Result(f"{hunt.winner} wins", Chart("Mice caught", [str(n) for n in so_far], series))
