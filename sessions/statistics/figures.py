"""The figures, as the pages show them and the API gives them."""

from datetime import date

from pydantic import BaseModel, Field, SkipValidation

# Validation would turn a message into plain English.
Worded = SkipValidation[str]


class Who(BaseModel):
    id: str
    name: str
    colour: int
    guest: bool


class WinTally(BaseModel):
    plays: int
    contests: int = Field(description="The plays that could be won or lost.")
    wins: int
    win_rate: int | None = Field(description="Wins as a whole percentage of contests.")


class ScoreFigures(BaseModel):
    best: float
    average: float
    best_play: str = Field(description="The id of the first play with the best score.")


class PersonTally(WinTally):
    person: Who
    longest_streak: int
    current_streak: int = Field(description="Wins since their last loss, within the year if any.")
    scores: ScoreFigures | None = Field(None, description="Only in one game's statistics.")


class GameTally(BaseModel):
    title: str
    plays: int
    leaders: list[Who] = Field(description="Those with the most wins.")
    leaders_wins: int


class OwnGameTally(WinTally):
    title: str
    scores: ScoreFigures | None


class NamedTally(WinTally):
    """Of a role or a mode."""

    name: Worded
    title: str


class ModeTally(BaseModel):
    name: Worded
    plays: int
    together: WinTally = Field(description="The plays that everybody won or everybody lost.")
    people: list[PersonTally] = Field(description="Empty if all its plays were of that kind.")


class Rivalry(BaseModel):
    person: Who
    other: Who
    ahead: int = Field(description="How often `person` finished ahead of `other`.")
    behind: int


class YearPlays(BaseModel):
    year: int
    plays: int


class YearTally(WinTally):
    year: int


class MonthPlays(BaseModel):
    month: date = Field(description="Its first day.")
    plays: int


class PlayTotals(BaseModel):
    plays: int
    games: int
    days: int
    minutes: int = Field(description="Of the plays that were timed.")
    timed_plays: int


class PlayMention(BaseModel):
    id: str
    title: str
    day: date
    minutes: int | None


class LatestResult(PlayMention):
    won: bool


class DayPlays(BaseModel):
    day: date
    plays: int


class Favourite(BaseModel):
    titles: list[str] = Field(description="All that were played equally often.")
    plays: int = Field(description="Of each.")


class Statistics(BaseModel):
    year: int | None
    totals: PlayTotals
    months: list[MonthPlays] = Field(description="Empty if the plays span several years.")


class GroupStatistics(Statistics):
    years: list[YearPlays] = Field(description="Every year with a play, whatever `year` is.")
    people: list[PersonTally] = Field(description="Most wins first, without guests.")
    guests: list[Who]
    games: list[GameTally] = Field(description="Most played first.")
    head_to_head: list[Rivalry] = Field(description="Most meetings first.")
    together: WinTally = Field(description="The plays that several players all won or all lost.")


class GameStatistics(Statistics):
    title: str
    years: list[YearPlays]
    average_minutes: int | None
    low_wins: bool
    scores: ScoreFigures | None
    best_by: Who | None = Field(description="Null if the best score's player had no name.")
    people: list[PersonTally]
    head_to_head: list[Rivalry]
    together: WinTally
    roles: list[NamedTally]
    modes: list[ModeTally]


class PersonStatistics(Statistics):
    tally: PersonTally
    years: list[YearTally]
    latest: list[LatestResult] = Field(description="Their last contests, the oldest first.")
    games: list[OwnGameTally]
    head_to_head: list[Rivalry]
    roles: list[NamedTally]
    modes: list[NamedTally]


class YearInReview(GroupStatistics):
    new_games: list[str] = Field(description="Empty in the group's first year.")
    games_of_the_year: Favourite | None
    busiest_days: list[DayPlays] = Field(description="All that tie, the earliest first.")
    longest_plays: list[PlayMention] = Field(description="All that tie, the earliest first.")
    biggest_rivalries: list[Rivalry] = Field(description="All that tie on meetings.")
    favourites: dict[str, Favourite] = Field(description="Most played game, by person's id.")
