"""How a pad is laid out. A group keeps this under the pad's title."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from sessions.engine import Model, Name, msg
from sessions.engine.data import NameOrBlank

from .points import Points

MOST_PLAYERS = 12
MOST_TEAMS = 6
MOST_NAMED_ROWS = 30
MOST_COUNTERS = 6
COUNTER_LIMIT = 99_999

Wins = Literal["high", "low", "together"]
Count = Annotated[int, Field(ge=-COUNTER_LIMIT, le=COUNTER_LIMIT)]


class PadCounter(Model):
    """A number beside the score, such as life. It adds nothing to a total."""

    name: Name
    per: Literal["player", "table"] = "player"
    start: Count = 0
    least: Count = 0
    most: Count = 99

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.least >= self.most:
            raise ValueError(msg("the least of {name} must be below its most", name=self.name))
        if not self.least <= self.start <= self.most:
            raise ValueError(
                msg(
                    "{name} must start between {least} and {most}",
                    name=self.name,
                    least=self.least,
                    most=self.most,
                )
            )
        return self


class Settings(Model):
    title: NameOrBlank = Field("", description="The game that is being played.")
    players: list[Name] = Field([], description="1 to 12. If left out, the host plays alone.")
    wins: Wins = "high"
    rows: list[Name] = Field(
        [], max_length=MOST_NAMED_ROWS, description="With none, each row is a round."
    )
    teams: list[Annotated[int, Field(ge=0, le=MOST_TEAMS)]] = Field(
        [], description="Each player's team, from 1. With 0, that player is in none."
    )
    target: Points | None = Field(None, description="A total at which the pad offers to finish.")
    counters: list[PadCounter] = Field([], max_length=MOST_COUNTERS)

    def counters_per(self, holder: Literal["player", "table"]) -> dict[int, PadCounter]:
        return {index: it for index, it in enumerate(self.counters) if it.per == holder}


def why_unplayable(settings: Settings) -> str:
    players, teams = settings.players, settings.teams
    if not 1 <= len(players) <= MOST_PLAYERS:
        return msg("Name 1 to {most} players.", most=MOST_PLAYERS)
    if settings.target is not None and settings.target <= 0:
        return msg("The target must be more than 0.")
    if not any(teams):
        return ""
    if len(teams) != len(players):
        return msg("Give a team for each player, or for nobody.")
    if settings.wins == "together":
        return msg("Players who win or lose together have no teams.")
    if len(set(teams)) == 1:
        return msg("Everyone is in the same team. Make two teams, or play together.")
    return ""
