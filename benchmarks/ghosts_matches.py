"""Seeded matches of Ghosts, on the game's own state and views, with no server."""

import statistics
import time
from dataclasses import dataclass, field
from random import Random

from benchmarks import ghosts_players as players
from benchmarks.ghosts_players import Entrant
from benchmarks.run import Run
from sessions.engine import Party, Seat, Viewer
from sessions.trackers.ghosts import game
from sessions.trackers.ghosts.board import OF_EACH_COLOUR, SIDES, STARTING_SQUARES
from sessions.trackers.ghosts.state import Match, Series, Settings

# A match that is still open after this many moves, of both sides together, counts as not won.
MOST_MOVES = 300
# Each opponent, and the share of the matches that the hard computer must win.
OPPONENTS: dict[str, tuple[Entrant, float]] = {
    "random play": (players.at_random, 0.98),
    "a rusher of blue ghosts": (players.blue_rusher, 0.90),
    "a rusher of any colour": (players.any_rusher, 0.65),
    "the easy one": (players.computer("easy"), 0.70),
}
PARTY = Party(seats={1: Seat(id=1, name="South"), 2: Seat(id=2, name="North")}, host=1)


@dataclass
class Tally:
    """From north's side."""

    won: int = 0
    lost: int = 0
    endless: int = 0
    # The CPU time of each of its moves.
    milliseconds: list[float] = field(default_factory=list)

    @property
    def share(self) -> float:
        return self.won / (self.won + self.lost + self.endless)

    def __str__(self) -> str:
        return f"{self.share:.2%}: {self.won} won, {self.lost} lost, {self.endless} endless"


def play(north: Entrant, south: Entrant, matches: int, seed: str = "benchmark") -> Tally:
    """Both setups are random, and the first move alternates."""
    tally = Tally()
    for number in range(matches):
        random = Random(f"{seed}/{number}")
        blue = {side: random.sample(STARTING_SQUARES[side], OF_EACH_COLOUR) for side in SIDES}
        match = Match(first=SIDES[number % 2], blue=blue)
        series = Series(settings=Settings(), seats={"south": 1, "north": 2}, match=match)
        sides = {"north": north(f"{seed}/{number}/n"), "south": south(f"{seed}/{number}/s")}
        while not match.ending and len(match.moves) < MOST_MOVES:
            view = game.view(series, PARTY, Viewer(series.seats[match.turn]))
            began = time.process_time()
            start, end = sides[match.turn](view)
            if match.turn == "north":
                tally.milliseconds.append(1000 * (time.process_time() - began))
            assert end in view["legal_moves"][start]
            match.moves.append(f"{start}-{end}")
        tally.won += match.winner == "north"
        tally.lost += match.winner == "south"
        tally.endless += match.winner is None
    return tally


def report(run: Run) -> None:
    times = []
    for name, (opponent, target) in OPPONENTS.items():
        tally = play(players.computer("hard"), opponent, run.matches)
        what = f"the hard computer against {name}"
        run.report(what, f"at least {target:.0%} won", str(tally), tally.share >= target)
        times += tally.milliseconds
    measured = f"mean {statistics.mean(times):.0f} ms, most {max(times):.0f} ms, of {len(times):,}"
    run.report("the hard computer’s CPU for a move", "under 300 ms", measured, max(times) < 300)
    control = play(players.blue_rusher, players.at_random, 10 * run.matches)
    run.report("the rusher of blue ghosts against random play", "none", str(control), None)
