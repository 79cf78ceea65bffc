"""The score pad's commands."""

from typing import Annotated

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play
from sessions.engine.refusals import Overtaken
from sessions.engine.words import count, listed

from .cards import CARDS_KEPT
from .player_command import PlayerCommand
from .scoring import POINTS_EACH, count_of, scores
from .state import MOST_CARDS, Counted, HeldCard, Number, Pad, Player, ScoreLine, Sizes, Voyage

NOUNS: dict[Counted, str] = {"friendships": "friendship", "rats": "rat", "rooms": "unfilled room"}


class Tally(PlayerCommand):
    """Fill in a player's whole pad, and hand it in. What is left out counts as none."""

    says = "{name}’s pad adds up to {total}"
    label = "{name}’s pad"

    families: Sizes = Field(description="The size of each family.")
    friendships: Number = 0
    rats: Number = Field(0, description="How many show.")
    rooms: Number = Field(0, description="How many are not filled.")
    cards: Annotated[list[Number], Field(max_length=MOST_CARDS, description="Their points.")] = []

    def parts(self) -> tuple[str, ...]:
        return ("pad", "done")

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        player.pad = Pad(
            families=self.families,
            counts={"friendships": self.friendships, "rats": self.rats, "rooms": self.rooms},
            cards=[HeldCard(points=points) for points in self.cards],
        )
        player.done = True
        return {"total": scores(play.state)[self.player]["total"]}


class FamilyCommand(PlayerCommand):
    size: Number

    def parts(self) -> tuple[str, ...]:
        return ("pad/families",)


class AddFamily(FamilyCommand):
    """One more family of this size."""

    says = "{name} has a family of {size}"
    label = "{name}’s family of {size}"

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        player.pad.families.append(self.size)
        return {"size": self.size}


class RemoveFamily(FamilyCommand):
    """One family fewer of this size."""

    says = "{who} rubbed out {name}’s family of {size}"
    label = "Rub out a family of {size}"

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        if self.size not in player.pad.families:
            raise AgainstTheRules(f"{player.name} has no family of {self.size}.")
        player.pad.families.remove(self.size)
        return {"size": self.size}


class Count(PlayerCommand):
    """Say how many friendships, visible rats or unfilled rooms a boat has."""

    says = "{name} has {things}{instead}"
    label = "{name}’s {things}"

    line: Counted
    number: Number
    over: list[Number] | None = Field(
        None,
        max_length=1,
        description="The count you saw, as a list: empty for none. With it, you are refused "
        "with 409 if another seat has since counted differently.",
    )

    def parts(self) -> tuple[str, ...]:
        return (f"pad/counts/{self.line}",)

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        pad, noun = player.pad, NOUNS[self.line]
        old = pad.counts.get(self.line)
        instead = ""
        if old is not None and old != self.number:
            is_unseen = self.over is not None and old not in self.over
            if is_unseen and pad.counted_by.get(self.line) != play.seat.id:
                raise Overtaken(
                    f"Too late: another phone has just counted {count(old, noun)} for "
                    f"{player.name}. Tap again to change that."
                )
            instead = f", corrected from {old}"
        pad.counts[self.line], pad.counted_by[self.line] = self.number, play.seat.id
        return {"things": count(self.number, noun), "instead": instead}


class CardCommand(PlayerCommand):
    card: Number | None = Field(None, description="Its number, if the app knows the card.")
    points: Number | None = Field(None, description="Not needed for 154 and 165 to 168.")

    @property
    def held(self) -> HeldCard:
        return HeldCard(number=self.card, points=self.points)

    @property
    def facts(self) -> Facts:
        return {"card": f"card {self.card}" if self.card else f"card worth {self.points}"}

    def parts(self) -> tuple[str, ...]:
        return ("pad/cards",)


class AddCard(CardCommand):
    """Reveal and score one of the player's two family cards."""

    says = "{name}’s {card} is on the pad"
    label = "{name}’s {card}"

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        if len(player.pad.cards) >= CARDS_KEPT:
            raise AgainstTheRules(f"A player keeps {CARDS_KEPT} cards. Rub one out first.")
        player.pad.cards.append(self.held)
        return self.facts


class RemoveCard(CardCommand):
    """Take a card off the pad: by its number, or by its points if it has none."""

    says = "{who} rubbed out {name}’s {card}"
    label = "Rub out {card}"

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        for held in player.pad.cards:
            if held.number == self.card and (self.card or held.points == self.points):
                player.pad.cards.remove(held)
                return self.facts
        raise AgainstTheRules(f"That card is not on {player.name}’s pad.")


class CorrectLine(PlayerCommand):
    """Write a line's points in by hand. Without `points`, the line is worked out again."""

    says = "{who} corrected {name}’s {line} to {points}"
    label = "{name}’s {line}"

    line: ScoreLine
    points: Number | None = None

    def parts(self) -> tuple[str, ...]:
        return (f"pad/overrides/{self.line}",)

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        if self.points is None:
            player.pad.overrides.pop(self.line, None)
        else:
            player.pad.overrides[self.line] = self.points
        points = scores(play.state)[self.player][self.line]
        return {"line": self.line, "points": count(points, "point")}


def still_to_count(player: Player, voyage: Voyage) -> str:
    """Why the pad cannot be handed in yet, if it cannot."""
    lines = [line for line in POINTS_EACH if line in voyage.lines]
    blank = [line for line in lines if count_of(player.pad, line) is None]
    return f"Count {player.name}’s {listed(blank)} first, even if 0." if blank else ""


class HandIn(PlayerCommand):
    """A player's pad is complete. The last one ends the game. Pads can still be corrected."""

    says = "{name} is done, with {points}"
    label = "{name} is done"

    def parts(self) -> tuple[str, ...]:
        return ("done", "pad/counts", "pad/overrides")

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        voyage = play.state
        if player.done:
            raise AgainstTheRules(f"{player.name}’s pad is already handed in.")
        if why := still_to_count(player, voyage):
            raise AgainstTheRules(why)
        player.done = True
        if all(each.done for each in voyage.players):
            voyage.scoring = True
        return {"points": count(scores(voyage)[self.player]["total"], "point")}
