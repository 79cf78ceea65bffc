"""The five days: what is drawn, and who starts."""

from sessions.engine import AgainstTheRules, Command, Facts, Play, Reader

from .state import DAYS, Number, Voyage

CATS_A_PLAYER = 4
FEWER_WITH_KITTENS = 2
KITTENS_A_DAY = 4


def cats_per_day(voyage: Voyage) -> int:
    return CATS_A_PLAYER * len(voyage.players) - (FEWER_WITH_KITTENS if voyage.kittens else 0)


def turn_order(voyage: Voyage) -> list[int]:
    """Each day, the first player of the day before goes last."""
    players = len(voyage.players)
    return [(voyage.day - 1 + turn) % players for turn in range(players)]


class DayCommand(Command[Voyage]):
    def apply(self, play: Play[Voyage]) -> Facts:
        voyage = play.state
        play.depend_on("day", "scoring")
        self.move(voyage)
        first = voyage.players[turn_order(voyage)[0]]
        return {"day": voyage.day, "first": first.name, "scoring": voyage.scoring}

    def move(self, voyage: Voyage) -> None:
        raise NotImplementedError

    def moment(self) -> tuple[str, ...]:
        return ("rematches", "day", "scoring")


def _check_still_playing(voyage: Voyage) -> None:
    if voyage.scoring:
        raise AgainstTheRules("The last day is over: it is time to score.")


class NextDay(DayCommand):
    """End the day. After the fifth, scoring begins."""

    def move(self, voyage: Voyage) -> None:
        _check_still_playing(voyage)
        if voyage.day == DAYS:
            voyage.scoring = True
        else:
            voyage.day += 1

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        if facts["scoring"]:
            return "The last day is over, and scoring begins"
        return f"Day {facts['day']} begins, and {facts['first']} goes first"

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return "Start scoring" if facts["scoring"] else f"Start day {facts['day']}"


class StartScoring(DayCommand):
    """Skip the days that are left, and go to the score pads."""

    says = "{who} skipped to scoring"
    label = "Skip to scoring"

    def move(self, voyage: Voyage) -> None:
        _check_still_playing(voyage)
        voyage.day, voyage.scoring = DAYS, True


class CorrectDay(DayCommand):
    """Correct the day, also from scoring. The pads keep what they hold."""

    says = "{who} corrected the day to {day}"
    label = "Day {day}"

    day: Number

    def move(self, voyage: Voyage) -> None:
        if not 1 <= self.day <= DAYS:
            raise AgainstTheRules(f"The days run from 1 to {DAYS}.")
        voyage.day, voyage.scoring = self.day, False
