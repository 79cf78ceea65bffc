"""The picks of a day: take a cat, take a pair of kittens, or pass."""

from collections.abc import Collection
from typing import ClassVar

from pydantic import Field

from sessions.engine import (
    AgainstTheRules,
    Command,
    Counter,
    CounterCommand,
    Facts,
    Play,
    Reader,
    filled,
    msg,
    msg_in,
)

from .days import check_still_playing
from .player_command import player_at
from .state import KITTEN_PAIRS, MOST_CATS_LEFT, Number, Today, Voyage
from .terms import WITHOUT_KITTENS

DAY = ("rematches", "day", "scoring")
DAY_IS_OVER = msg("The day is over. Start the next one, or correct what is left.")
NO_CATS = msg("No cat is left today.")
NO_KITTENS = msg("No kittens are left today.")


def next_turn(turn: int, passed: Collection[int], players: int) -> int:
    """The next player who has not passed. Once all have, the turn stays where it is."""
    following = ((turn + step) % players for step in range(1, players + 1))
    return next((player for player in following if player not in passed), turn)


def _today(play: Play[Voyage]) -> Today:
    play.depend_on("day", "scoring", "today")
    if play.state.today is None:
        raise AgainstTheRules(msg("This table does not follow every pick. Switch that on first."))
    check_still_playing(play.state)
    return play.state.today


class Pick(Command[Voyage]):
    """Any seat may pick for the player whose turn it is, so one phone can run the day."""

    says_last: ClassVar[str]

    player: Number | None = Field(None, description="With it, refused unless it is their pick.")

    def apply(self, play: Play[Voyage]) -> Facts:
        today, players = _today(play), play.state.players
        if today.is_over(len(players)):
            raise AgainstTheRules(DAY_IS_OVER)
        name = players[today.turn].name
        if self.player not in (None, today.turn):
            raise AgainstTheRules(msg("It is {name}’s pick.", name=name))
        self.act(play, today)
        today.turn = next_turn(today.turn, today.passed, len(players))
        return {"name": name, "last": today.is_over(len(players))}

    def act(self, play: Play[Voyage], today: Today) -> None:
        raise NotImplementedError

    def moment(self) -> tuple[str, ...]:
        return (*DAY, "today")

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return filled(cls.says_last if facts["last"] else cls.says, facts)


class TakeCat(Pick):
    """The player whose pick it is takes a cat."""

    says = msg("{name} took a cat")
    says_last = msg("{name} took the last cat, and the day is over")
    label = msg_in("isle-of-cats", "{name}’s cat")

    def act(self, play: Play[Voyage], today: Today) -> None:
        if not today.cats:
            raise AgainstTheRules(NO_CATS)
        today.cats -= 1


class TakeKittens(Pick):
    """The player whose pick it is takes a pair of kittens."""

    says = msg("{name} took a pair of kittens")
    says_last = msg("{name} took the last kittens, and the day is over")
    label = msg("{name}’s kittens")

    def act(self, play: Play[Voyage], today: Today) -> None:
        if not today.kitten_pairs:
            raise AgainstTheRules(NO_KITTENS if play.state.kittens else WITHOUT_KITTENS)
        today.kitten_pairs -= 1


class Pass(Pick):
    """The player whose pick it is takes nothing more today."""

    says = msg("{name} passed for the day")
    says_last = msg("{name} passed too, and the day is over")
    label = msg_in("isle-of-cats", "{name} passes")

    def act(self, play: Play[Voyage], today: Today) -> None:
        today.passed = sorted([*today.passed, today.turn])


class Adjust(CounterCommand[Voyage]):
    """Correct what is left today, by so much. The turn stays where it is."""

    cats: Number = 0
    kitten_pairs: Number = 0

    def apply(self, play: Play[Voyage]) -> Facts:
        today = _today(play)
        if not (self.cats or self.kitten_pairs):
            raise AgainstTheRules(msg("A change of 0 corrects nothing."))
        if self.kitten_pairs and not play.state.kittens:
            raise AgainstTheRules(WITHOUT_KITTENS)
        changes = (
            (Counter.of(today, "cats", most=MOST_CATS_LEFT), self.cats),
            (Counter.of(today, "kitten_pairs", most=KITTEN_PAIRS), self.kitten_pairs),
        )
        return self.adjust(*((counter, by) for counter, by in changes if by))

    def moment(self) -> tuple[str, ...]:
        return DAY

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        return {"cats": msg("the cats left"), "kitten_pairs": msg("the kitten pairs left")}[slug]

    @classmethod
    def counter_label(cls, slug: str, owner: str) -> str:
        return {"cats": msg_in("isle-of-cats", "Cats"), "kitten_pairs": msg("Kitten pairs")}[slug]


class CorrectTurn(Command[Voyage]):
    """Say whose pick it really is. If they had passed, they are back in."""

    says = msg("{who} made it {name}’s pick")
    label = msg("{name}’s pick")

    player: Number

    def apply(self, play: Play[Voyage]) -> Facts:
        today, player = _today(play), player_at(play.state, self.player)
        today.turn = self.player
        today.passed = [each for each in today.passed if each != self.player]
        return {"name": player.name}

    def moment(self) -> tuple[str, ...]:
        return (*DAY, "today/turn")


class CorrectPass(Command[Voyage]):
    """Say whether a player has passed today, whoever's pick it is."""

    player: Number
    passed: bool

    def apply(self, play: Play[Voyage]) -> Facts:
        today, player = _today(play), player_at(play.state, self.player)
        others = set(today.passed) - {self.player}
        today.passed = sorted(others | {self.player} if self.passed else others)
        if today.turn in today.passed:
            today.turn = next_turn(today.turn, today.passed, len(play.state.players))
        return {"name": player.name, "passed": self.passed}

    def moment(self) -> tuple[str, ...]:
        return DAY

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        if facts["passed"]:
            return filled(msg("{who} noted that {name} has passed"), facts)
        return filled(msg("{who} noted that {name} has not passed"), facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return filled(
            msg_in("isle-of-cats", "{name} passes")
            if facts["passed"]
            else msg_in("isle-of-cats", "{name} is back in"),
            facts,
        )
