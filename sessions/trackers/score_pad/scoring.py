"""Writing points, and moving counters."""

from functools import partial

from pydantic import Field

from sessions.engine import (
    AgainstTheRules,
    Command,
    Counter,
    CounterCommand,
    Facts,
    NotFound,
    Play,
    Reader,
    filled,
    msg,
)
from sessions.engine.refusals import Overtaken

from .points import Points, figure, plain
from .settings import Count
from .state import MOST_ROUNDS, Pad

PLAYER = "The player's place in `view.players`, from 0."  # not translated


def player_name(pad: Pad, player: int) -> str:
    names = pad.settings.players
    if player not in range(len(names)):
        raise NotFound(
            msg("There is no such player. They count from 0 to {last}.", last=len(names) - 1)
        )
    return names[player]


class Score(Command[Pad]):
    """Write a player's points in a row, in place of any that are there. Also after the finish."""

    player: int = Field(description=PLAYER)
    row: int = Field(description="From 0. With no rows named, the next round is always open.")
    points: Points | None = Field(description="Whole or half. Null erases the points.")
    over: list[Points] | None = Field(
        None,
        max_length=1,
        description="The points you saw there, as a list: empty for none. With it, you are "
        "refused with 409 if other points have been written there since.",
    )

    def apply(self, play: Play[Pad]) -> Facts:
        pad = play.state
        name = player_name(pad, self.player)
        self._check_row(pad)
        play.depend_on(f"columns/{self.player}/points/{self.row}")
        written = pad.columns[self.player].points
        old = written.get(self.row)
        if old is not None and self.over is not None and old not in (self.points, *self.over):
            raise Overtaken(
                msg(
                    "{row}: {name} already has {points}. To change that, enter it again.",
                    row=pad.row_name(self.row),
                    name=name,
                    points=figure(old),
                )
            )
        if self.points is None:
            written.pop(self.row, None)
        else:
            written[self.row] = self.points
        return {
            "name": name,
            "row": pad.settings.rows[self.row] if pad.settings.rows else self.row + 1,
            "points": None if self.points is None else plain(self.points),
            "replaced": None if old is None or old == self.points else plain(old),
        }

    def _check_row(self, pad: Pad) -> None:
        if not pad.settings.rows and self.row == pad.rows_used == MOST_ROUNDS:
            raise AgainstTheRules(msg("The pad is full at {most} rounds.", most=MOST_ROUNDS))
        last = pad.most_rows - 1 if pad.settings.rows else min(pad.rows_used, MOST_ROUNDS - 1)
        if not 0 <= self.row <= last:
            raise NotFound(msg("There is no such row. Rows 0 to {last} are open.", last=last))

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Pad]) -> str:
        if facts["points"] is None:
            says = msg("{row}: {who} erased {name}’s points")
        elif facts["replaced"] is None:
            says = msg("{row}: {name} scored {points}")
        else:
            says = msg("{row}: {who} corrected {name} from {replaced} to {points}")
        return filled(says, _worded(facts))

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Pad]) -> str:
        label = msg("Erase {name}") if facts["points"] is None else msg("{points} for {name}")
        return filled(label, _worded(facts))


def _worded(facts: Facts) -> Facts:
    row = facts["row"]
    figures = {key: figure(facts[key]) for key in ("points", "replaced") if facts[key] is not None}
    return (
        facts
        | figures
        | {"row": row if isinstance(row, str) else msg("Round {number}", number=row)}
    )


class Adjust(CounterCommand[Pad]):
    """Change a counter by so much. It stops at the end of its range, and is refused once there."""

    refuses_zero = True

    counter: int = Field(description="Its place in `view.counters`, from 0.")
    player: int | None = Field(None, description="Whose it is. Leave it out for the table's.")
    change: Count

    def apply(self, play: Play[Pad]) -> Facts:
        pad = play.state
        if self.counter not in range(len(pad.settings.counters)):
            raise NotFound(msg("This pad has no such counter."))
        kind = pad.settings.counters[self.counter]
        if self.player is None:
            if kind.per == "player":
                # Translators: The name is a counter's, such as Life.
                raise AgainstTheRules(msg("Say whose {name} it is.", name=kind.name))
            owner, values, path = "", pad.counters, "counters"
        else:
            if kind.per == "table":
                # Translators: The name is a counter's, such as Life.
                raise AgainstTheRules(msg("{name} belongs to the whole table.", name=kind.name))
            owner = player_name(pad, self.player)
            values, path = pad.columns[self.player].counters, f"columns/{self.player}/counters"
        play.depend_on(f"{path}/{self.counter}")
        value, store = values[self.counter], partial(values.__setitem__, self.counter)
        has_room = value != (kind.least if self.change < 0 else kind.most)
        counter = Counter(kind.name, value, store, kind.most, kind.least, owner, has_room)
        return self.adjust((counter, self.change))

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        # Translators: A player, and a typed name such as Life. “{counter} ({name})” will do.
        return msg("{name}’s {counter}", name=owner, counter=slug) if owner else slug

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Pad]) -> str:
        (moved,) = facts["counters"]
        return msg(
            "{counter} went from {before} to {after}",
            counter=cls.counter_name(moved["slug"], moved["owner"]),
            before=moved["before"],
            after=moved["after"],
        )
