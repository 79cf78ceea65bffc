"""Alpha-beta search. A value runs from -1, a certain loss for the computer, to 1, a certain win."""

from functools import cache, partial

from .beliefs import Beliefs
from .bitboard import FAR_DOORS, NEAR_DOORS, NEXT_TO, each_of, steps_of
from .judgement import MY_RUN_WORTH, THEIR_RUN_WORTH, Temper, my_shape, race, their_shape
from .odds import FEAR, REGRET, Odds

# Beyond any value.
UNBOUNDED = 9.0
CERTAIN = 0.999
# A ghost that is less likely than this to be blue is no threat at a door.
HARMLESS = 0.03


class _OutOfNodes(Exception):
    pass


class Search:
    """One move's search. `blue` and `red` are the computer's ghosts, and `theirs` the others."""

    def __init__(self, blue: int, red: int, beliefs: Beliefs, temper: Temper, nodes: int) -> None:
        self._blue, self._red, self._nodes = blue, red, nodes
        self._ghost_on = dict(beliefs.ghost_on)
        self._theirs = sum(beliefs.ghost_on)
        self._runners = sum(it for it in beliefs.ghost_on if beliefs.chance_of_blue(it) > HARMLESS)
        self._odds = Odds(beliefs.setups, sum(beliefs.ghost_on.values()))
        # The beliefs already allow for the choice of a ghost that is at a door now.
        at_doors = self._theirs & NEAR_DOORS | self._theirs & ~self._runners
        self._unfeared = sum(beliefs.ghost_on[square] for square in each_of(at_doors))
        counts = blue.bit_count(), red.bit_count()
        self._my_shape = cache(partial(my_shape, temper=temper, at_start=counts))
        self._their_shape, self._steps = cache(their_shape), cache(steps_of)
        # At each depth, the step that last refuted a line. It often refutes the next one too.
        self._killers: dict[int, int] = {}

    def best_step(self, bias: dict[int, float], deepest: int) -> int:
        """Looks ever deeper until the nodes run out. `bias` is added to each step's value."""
        steps = sorted(bias, key=lambda step: -bias[step])
        best = steps[0]
        for depth in range(1, deepest + 1):
            self._killers = {at + 1: step for at, step in self._killers.items()}
            values, top, is_cut_short = {}, -UNBOUNDED, False
            try:
                for step in steps:
                    value = self._after_my_step(step, depth, min(top - bias[step], 0.99))
                    if value >= CERTAIN:
                        return step
                    values[step] = value + bias[step]
                    top = max(top, values[step])
            except _OutOfNodes:
                is_cut_short = True
            leader = max(values, key=values.__getitem__, default=best)
            # Against best play all is lost, so keep the step that takes the longest to refute.
            if values and values[leader] - bias[leader] <= -CERTAIN and depth > 1:
                return best
            best = leader
            if is_cut_short:
                break
            steps.sort(key=lambda step: (step != best, -values[step]))
        return best

    def _after_my_step(self, step: int, depth: int, alpha: float) -> float:
        board = self._blue, self._red, self._theirs, self._runners
        return self._try_mine(step, *board, self._odds, depth, alpha, UNBOUNDED)

    def _try_mine(
        self,
        step: int,
        blue: int,
        red: int,
        theirs: int,
        runners: int,
        odds: Odds,
        depth: int,
        alpha: float,
        beta: float,
    ) -> float:
        """The value of one step of the computer's, after the opponent's best answer."""
        self._nodes -= 1
        if self._nodes < 0:
            raise _OutOfNodes
        if step & blue:
            blue ^= step
        else:
            red ^= step
        if taken := step & theirs:
            odds = odds.after_capture(self._ghost_on[taken], 0.0 if taken & NEAR_DOORS else REGRET)
            theirs, runners = theirs ^ taken, runners & ~taken
        if theirs & NEAR_DOORS:
            for door in each_of(theirs & NEAR_DOORS):
                ghost = self._ghost_on[door]
                odds = odds.after_door(ghost, 0.0 if ghost & self._unfeared else FEAR)
            runners &= ~NEAR_DOORS
        if not odds.open:
            return odds.settled

        if depth > 1:
            best, steps = UNBOUNDED, self._in_order(theirs, blue | red, depth - 1)
        else:
            mine, other = self._my_shape(blue, red), self._their_shape(theirs, runners)
            best = _value(odds, mine.worth - other.worth, -race(other, mine))
            if not taken or best <= alpha:
                return best
            # A search that stopped in the middle of an exchange would misjudge it.
            steps = [start | taken for start in each_of(NEXT_TO[taken] & theirs)]
        for answer in steps:
            value = self._try_theirs(
                answer, blue, red, theirs, runners, odds, depth - 1, alpha, min(beta, best)
            )
            if value < best:
                best = value
                if best <= alpha:
                    self._killers[depth - 1] = answer
                    break
        return best

    def _try_theirs(
        self,
        step: int,
        blue: int,
        red: int,
        theirs: int,
        runners: int,
        odds: Odds,
        depth: int,
        alpha: float,
        beta: float,
    ) -> float:
        """The value of one step of the opponent's, after the computer's best answer."""
        self._nodes -= 1
        start = step & theirs
        end = step ^ start
        theirs ^= step
        if start & runners:
            runners ^= step
        if taken := end & (blue | red):
            blue, red = blue & ~taken, red & ~taken
        if not blue:
            return odds.settled - odds.open
        if not red or blue & FAR_DOORS:
            return odds.settled + odds.open

        if depth > 1:
            best, steps = -UNBOUNDED, self._in_order(blue | red, theirs, depth - 1)
        else:
            mine, other = self._my_shape(blue, red), self._their_shape(theirs, runners)
            best = _value(odds, mine.worth - other.worth, race(mine, other))
            if not (taken or end & NEAR_DOORS & runners):
                return best
            steps = [start | end for start in each_of(NEXT_TO[end] & (blue | red))]
            if end & NEAR_DOORS & runners:
                best = min(best, _value(odds, mine.worth - other.worth, -1))
            if best >= beta:
                return best
        was_there, self._ghost_on[end] = self._ghost_on.get(end, 0), self._ghost_on[start]
        for answer in steps:
            value = self._try_mine(
                answer, blue, red, theirs, runners, odds, depth - 1, max(alpha, best), beta
            )
            if value > best:
                best = value
                if best >= beta:
                    self._killers[depth - 1] = answer
                    break
        self._ghost_on[end] = was_there
        return best

    def _in_order(self, own: int, others: int, depth: int) -> list[int]:
        """The likeliest refutations first, which lets alpha-beta skip the most."""
        steps, killer = self._steps(own), self._killers.get(depth)
        first = [step for step in steps if step & others or step == killer]
        return first + [step for step in steps if step not in first] if first else steps


def _value(odds: Odds, lead: float, race_winner: int) -> float:
    lead -= odds.their_worth
    if race_winner:
        lead += MY_RUN_WORTH if race_winner > 0 else -THEIR_RUN_WORTH
    return odds.settled + odds.open * lead / (1 + abs(lead))
