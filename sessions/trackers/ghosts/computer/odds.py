"""What a line of play comes to, over all the setups that the opponent may have.

Taking a ghost, or letting one stand at a door, ends the match in some setups and not in others.
So one search covers them all, and never plays as if it knew which is the real one.
"""

from .judgement import worth_of_ghosts

# Strong Geister programs take an unknown ghost for the worst colour. This goes part of the way:
# the opponent knows the colours, and will rather send a blue ghost through an open door.
FEAR = 0.5
# Taking what may be the last red ghost costs this much more than the loss. The search overrates
# the opponent, who cannot see the computer's colours, and would otherwise gamble too soon.
REGRET = 2.0


class Odds:
    """`settled` is the chance of having won, less that of having lost. `open` is the rest."""

    def __init__(self, setups: dict[int, float], left: int, settled: float = 0.0) -> None:
        self._setups, self._left = setups, left
        self._after: dict[tuple[str, int, float], Odds] = {}
        self.settled, self.open = settled, sum(setups.values())
        # The ghosts that may be blue, and the mean worth of the opponent's ghosts.
        self.maybe_blue, worth, count = 0, 0.0, left.bit_count()
        for setup, chance in setups.items():
            self.maybe_blue |= setup
            blue = (setup & left).bit_count()
            worth += chance * worth_of_ghosts(blue, count - blue)
        self.their_worth = worth / self.open if setups else 0.0

    def after_capture(self, ghost: int, regret: float) -> "Odds":
        if (key := ("capture", ghost, regret)) not in self._after:
            left, settled, setups = self._left & ~ghost, self.settled, {}
            for setup, chance in self._setups.items():
                if not left & setup:
                    settled += chance
                elif not left & ~setup:
                    settled -= chance * (1 + regret)
                else:
                    setups[setup] = chance
            self._after[key] = Odds(setups, left, settled)
        return self._after[key]

    def after_door(self, ghost: int, fear: float) -> "Odds":
        """The opponent is to move, and this ghost stands at a door."""
        if not ghost & self.maybe_blue:
            return self
        if (key := ("door", ghost, fear)) not in self._after:
            red = {it: chance * (1 - fear) for it, chance in self._setups.items() if not it & ghost}
            lost = self.open - sum(red.values())
            self._after[key] = Odds(red, self._left, self.settled - lost)
        return self._after[key]
