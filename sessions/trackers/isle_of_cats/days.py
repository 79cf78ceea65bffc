"""The five days: what is drawn, and who starts."""

from sessions.engine import AgainstTheRules, Command, Facts, Play, Reader, filled, msg

from .state import DAYS, KITTEN_PAIRS, Number, Today, Voyage

CATS_A_PLAYER = 4
FEWER_WITH_KITTENS = 2
KITTENS_A_DAY = 2 * KITTEN_PAIRS
TIME_TO_SCORE = msg("The last day is over: it is time to score.")


def cats_for(players: int, kittens: bool) -> int:
    return CATS_A_PLAYER * players - (FEWER_WITH_KITTENS if kittens else 0)


def cats_per_day(voyage: Voyage) -> int:
    return cats_for(len(voyage.players), voyage.kittens)


def order_on(day: int, players: int) -> list[int]:
    """Each day, the first player of the day before goes last."""
    return [(day - 1 + turn) % players for turn in range(players)]


def turn_order(voyage: Voyage) -> list[int]:
    return order_on(voyage.day, len(voyage.players))


def fresh_day(voyage: Voyage) -> Today:
    pairs = KITTEN_PAIRS if voyage.kittens else 0
    return Today(turn=turn_order(voyage)[0], cats=cats_per_day(voyage), kitten_pairs=pairs)


class DayCommand(Command[Voyage]):
    def apply(self, play: Play[Voyage]) -> Facts:
        voyage = play.state
        play.depend_on("day", "scoring", "today")
        before = voyage.day
        self.act(play, voyage)
        if voyage.today and voyage.day != before:
            voyage.today = fresh_day(voyage)
        first = voyage.players[turn_order(voyage)[0]]
        return {"day": voyage.day, "first": first.name, "scoring": voyage.scoring}

    def act(self, play: Play[Voyage], voyage: Voyage) -> None:
        raise NotImplementedError

    def moment(self) -> tuple[str, ...]:
        return ("rematches", "day", "scoring")


def check_still_playing(voyage: Voyage) -> None:
    if voyage.scoring:
        raise AgainstTheRules(TIME_TO_SCORE)


class NextDay(DayCommand):
    """End the day. After the fifth, scoring begins."""

    def act(self, play: Play[Voyage], voyage: Voyage) -> None:
        check_still_playing(voyage)
        if voyage.day == DAYS:
            voyage.scoring = True
        else:
            voyage.day += 1

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        if facts["scoring"]:
            return msg("The last day is over, and scoring begins")
        return filled(msg("Day {day} begins, and {first} goes first"), facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return msg("Start scoring") if facts["scoring"] else filled(msg("Start day {day}"), facts)


class StartScoring(DayCommand):
    """Skip the days that are left, and go to the score pads."""

    says = msg("{who} skipped to scoring")
    label = msg("Skip to scoring")

    def act(self, play: Play[Voyage], voyage: Voyage) -> None:
        check_still_playing(voyage)
        voyage.day, voyage.scoring = DAYS, True


class CorrectDay(DayCommand):
    """Correct the day, also from scoring. The pads keep what they hold."""

    says = msg("{who} corrected the day to {day}")
    label = msg("Day {day}")

    day: Number

    def act(self, play: Play[Voyage], voyage: Voyage) -> None:
        _go_to(voyage, self.day)


class BackToDays(DayCommand):
    """Leave scoring for a day. Pads keep what they hold, but must be handed in again."""

    says = msg("{who} went back from scoring to day {day}")
    label = msg("Back to day {day}")

    day: Number = DAYS

    def act(self, play: Play[Voyage], voyage: Voyage) -> None:
        if not voyage.scoring:
            raise AgainstTheRules(msg("Scoring has not begun."))
        _go_to(voyage, self.day)
        for index, player in enumerate(voyage.players):
            play.depend_on(f"players/{index}/done")
            player.done = False


def _go_to(voyage: Voyage, day: int) -> None:
    if not 1 <= day <= DAYS:
        raise AgainstTheRules(msg("The days run from 1 to {last}.", last=DAYS))
    voyage.day, voyage.scoring = day, False
