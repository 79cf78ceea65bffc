"""The predicted effect of each tap during the days.

`left` is the cats and kitten pairs together, and `passers` counts who has passed. `passes` has a
bit for each of them, so that a phone can look the next turn up in a list.
"""

from sessions.engine import View, msg
from sessions.engine.effects import Effect, effect, refusal

from .days import TIME_TO_SCORE, order_on
from .picks import DAY_IS_OVER, NO_CATS, NO_KITTENS, next_turn
from .state import DAYS, KITTEN_PAIRS, MOST_CATS_LEFT

STILL_PLAYING = refusal(TIME_TO_SCORE, when="scoring")
MAY_PICK = [STILL_PLAYING, refusal(DAY_IS_OVER, when="over")]
NONE_LEFT = {"cats": NO_CATS, "kitten_pairs": NO_KITTENS}
MOST_LEFT = {"cats": MOST_CATS_LEFT, "kitten_pairs": KITTEN_PAIRS}


class DayEffects:
    def __init__(self, view: View) -> None:
        self.view, self.count = view, len(view["players"])
        self.players = range(self.count)

    def first_on(self, day: int) -> int:
        return order_on(day, self.count)[0]

    def next_day(self) -> list[Effect]:
        firsts = [self.first_on(day + 1) for day in range(DAYS + 1)]
        return [
            STILL_PLAYING,
            effect("day", by=1, most=DAYS),
            effect("scoring", to=1, when=f"day={DAYS}"),
            *self._fresh_day({"to": firsts, "at": "day"}, unless=f"day={DAYS}"),
        ]

    def go_to(self, day: int, scoring: bool = False) -> list[Effect]:
        return [
            effect("day", to=day),
            effect("scoring", to=int(scoring)),
            *self._fresh_day({"to": self.first_on(day)}, unless=f"day={day}"),
        ]

    def _fresh_day(self, first: dict[str, object], unless: str) -> list[Effect]:
        if self.view["today"] is None:
            return []
        cats, pairs = self.view["cats_per_day"], KITTEN_PAIRS if self.view["kittens"] else 0
        values = {"cats": cats, "kitten_pairs": pairs, "left": cats + pairs}
        values |= dict.fromkeys(("over", "passes", "passers"), 0)
        values |= {f"passed/{player}": 0 for player in self.players}
        return [
            effect("turn", **first, unless=unless),
            *(effect(name, to=value, unless=unless) for name, value in values.items()),
        ]

    def take(self, what: str) -> list[Effect]:
        return [*MAY_PICK, *self.fewer(what), *map(self._turn_moves_on, self.players)]

    def fewer(self, what: str) -> list[Effect]:
        return [
            effect(what, by=-1, least=0, why=NONE_LEFT[what], moves={"left": 1}),
            effect("over", to=1, when="left=1"),
        ]

    def more(self, what: str) -> list[Effect]:
        why = msg("No more than {most} can be left.", most=MOST_LEFT[what])
        return [
            effect(what, by=1, most=MOST_LEFT[what], why=why, moves={"left": 1}),
            effect("over", to=0, unless=f"passers={self.count}"),
        ]

    def pass_turn(self) -> list[Effect]:
        return [
            *MAY_PICK,
            *(self._passed(player, 1) | {"when": f"turn={player}"} for player in self.players),
            *map(self._turn_moves_on, self.players),
            effect("over", to=1, when=f"passers={self.count - 1}"),
        ]

    def has_passed(self, player: int) -> list[Effect]:
        ends = effect("over", to=1, when=f"passers={self.count - 1}")
        return [self._passed(player, 1), self._turn_moves_on(player), ends]

    def back_in(self, player: int) -> list[Effect]:
        return [*self._resumes(player), effect("turn", to=player, when=f"passers={self.count}")]

    def gets_turn(self, player: int) -> list[Effect]:
        return [*self._resumes(player), effect("turn", to=player)]

    def _resumes(self, player: int) -> list[Effect]:
        return [self._passed(player, 0), effect("over", to=0, when="left")]

    def _passed(self, player: int, now: int) -> Effect:
        return effect(f"passed/{player}", to=now, moves={"passes": 1 << player, "passers": 1})

    def _turn_moves_on(self, turn: int) -> Effect:
        turns = [
            next_turn(turn, [it for it in self.players if passes >> it & 1], self.count)
            for passes in range(1 << self.count)
        ]
        return effect("turn", to=turns, at="passes", when=f"turn={turn}")
