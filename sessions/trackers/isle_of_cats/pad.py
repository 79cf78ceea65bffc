"""The score pad's commands."""

from typing import Annotated

from pydantic import Field

from sessions.engine import (
    AgainstTheRules,
    Facts,
    Play,
    Reader,
    filled,
    listed,
    msg,
    msg_in,
    refuse_if,
)
from sessions.engine.refusals import Overtaken

from .cards import TOO_MANY_CARDS, still_hidden
from .player_command import PlayerCommand
from .scoring import POINTS_EACH, count_of, scores
from .state import (
    CARDS_KEPT,
    MOST_CARDS,
    Counted,
    HeldCard,
    Number,
    Pad,
    Player,
    ScoreLine,
    Sizes,
    Voyage,
)
from .terms import COUNTED, LINE_NAMES, with_nouns

UNSCORED = msg("Give the points of each card first, even if 0.")
NOT_ON_THE_PAD = msg("That card is not on {name}’s pad.")


class Tally(PlayerCommand):
    """Fill in a player's whole pad, and hand it in. What is left out counts as none."""

    says = msg("{name}’s pad adds up to {total}")
    label = msg_in("isle-of-cats", "{name}’s pad")

    families: Sizes = Field(description="The size of each family.")
    friendships: Number = 0
    rats: Number = Field(0, description="How many show.")
    rooms: Number = Field(0, description="How many are not filled.")
    cards: Annotated[list[Number], Field(max_length=MOST_CARDS, description="Their points.")] = []

    def paths(self) -> tuple[str, ...]:
        return ("pad", "done", "hand")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        refuse_if(still_hidden(player))
        player.pad = Pad(
            families=self.families,
            counts={"friendships": self.friendships, "rats": self.rats, "rooms": self.rooms},
            cards=[HeldCard(points=points) for points in self.cards],
        )
        player.done = True
        return {"total": scores(play.state)[self.player]["total"]}


class FamilyCommand(PlayerCommand):
    size: Number

    def paths(self) -> tuple[str, ...]:
        return ("pad/families",)


class AddFamily(FamilyCommand):
    """One more family of this size."""

    # Translators: {size} counts the cats in it.
    says = msg("{name} has a family of {size}")
    label = msg("{name}’s family of {size}")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        player.pad.families.append(self.size)
        return {"size": self.size}


class RemoveFamily(FamilyCommand):
    """One family fewer of this size."""

    says = msg("{who} rubbed out {name}’s family of {size}")
    label = msg("Rub out a family of {size}")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        if self.size not in player.pad.families:
            raise AgainstTheRules(
                msg("{name} has no family of {size}.", name=player.name, size=self.size)
            )
        player.pad.families.remove(self.size)
        return {"size": self.size}


class Count(PlayerCommand):
    """Say how many friendships, visible rats or unfilled rooms a boat has."""

    # Translators: {counted} is such as “3 rats”.
    says = msg("{name} has {counted}")
    # Translators: {counted} is such as “3 rats”. It may follow a colon.
    label = msg("{name}’s {counted}")

    line: Counted
    number: Number
    over: list[Number] | None = Field(
        None,
        max_length=1,
        description="The count you saw, as a list: empty for none. With it, you are refused "
        "with 409 if another seat has since counted differently.",
    )

    def paths(self) -> tuple[str, ...]:
        return (f"pad/counts/{self.line}",)

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        pad = player.pad
        old = pad.counts.get(self.line)
        replaced = None if old == self.number else old
        if replaced is not None:
            is_unseen = self.over is not None and replaced not in self.over
            if is_unseen and pad.counted_by.get(self.line) != play.seat.id:
                raise Overtaken(
                    msg(
                        "Too late: another phone has just counted {counted} for {name}. "
                        "Tap again to change that.",
                        counted=COUNTED[self.line](replaced),
                        name=player.name,
                    )
                )
        pad.counts[self.line], pad.counted_by[self.line] = self.number, play.seat.id
        return {"line": self.line, "counted": self.number, "replaced": replaced}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str | None:
        if facts["replaced"] is None:
            return super().sentence(facts, reader)
        return filled(msg("{name} has {counted}, corrected from {replaced}"), with_nouns(facts))


class CardCommand(PlayerCommand):
    card: Number | None = Field(None, description="Its number, if the app knows the card.")
    points: Number | None = Field(None, description="Not needed for 154 and 165 to 168.")

    @property
    def held(self) -> HeldCard:
        return HeldCard(number=self.card, points=self.points)

    @property
    def facts(self) -> Facts:
        return {"card": {"number": self.card, "points": self.points}}

    def paths(self) -> tuple[str, ...]:
        return ("pad/cards",)


class AddCard(CardCommand):
    """Reveal and score one of the player's two family cards."""

    # Translators: {card} is “card 165” or “card worth 9”, with no article.
    says = msg("{name}’s {card} is on the pad")
    # Translators: {card} is “card 165” or “card worth 9”, with no article.
    label = msg("{name}’s {card}")

    def paths(self) -> tuple[str, ...]:
        return ("pad/cards", "hand")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        if len(player.pad.cards) + player.hidden_cards >= CARDS_KEPT:
            raise AgainstTheRules(still_hidden(player) or TOO_MANY_CARDS)
        player.pad.cards.append(self.held)
        return self.facts


class RemoveCard(CardCommand):
    """Take a card off the pad: by its number, or by its points if it has none."""

    says = msg("{who} rubbed out {name}’s {card}")
    label = msg("Rub out {card}")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        for held in player.pad.cards:
            if held.number == self.card and (self.card or held.points == self.points):
                player.pad.cards.remove(held)
                return self.facts
        raise AgainstTheRules(filled(NOT_ON_THE_PAD, {"name": player.name}))


class ScoreCard(PlayerCommand):
    """Give the points of a card that is on the pad, or correct them."""

    says = msg("One of {name}’s cards scores {points}")
    label = msg("A card’s points")

    place: Number = Field(description="The card's place in the pad's `cards`, from 0.")
    points: Number

    def paths(self) -> tuple[str, ...]:
        return ("pad/cards",)

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        cards = player.pad.cards
        if self.place not in range(len(cards)):
            raise AgainstTheRules(filled(NOT_ON_THE_PAD, {"name": player.name}))
        cards[self.place] = HeldCard(number=cards[self.place].number, points=self.points)
        return {"points": self.points}


class CorrectLine(PlayerCommand):
    """Write a line's points in by hand. Without `points`, the line is worked out again."""

    # Translators: {line} is a line of the pad, such as “rats”, with no article.
    says = msg("{who} corrected {name}’s {line} to {points}")
    # Translators: {line} is a line of the pad, such as “rats”. It may follow a colon.
    label = msg("{name}’s {line}")

    line: ScoreLine
    points: Number | None = None

    def paths(self) -> tuple[str, ...]:
        return (f"pad/overrides/{self.line}",)

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        if self.points is None:
            player.pad.overrides.pop(self.line, None)
        else:
            player.pad.overrides[self.line] = self.points
        points = scores(play.state)[self.player][self.line]
        return {"line": self.line, "points": points}


def still_to_count(player: Player, voyage: Voyage) -> str:
    """Why the pad cannot be handed in yet, if it cannot."""
    lines = [line for line in POINTS_EACH if line in voyage.lines]
    if blank := [LINE_NAMES[line] for line in lines if count_of(player.pad, line) is None]:
        return msg(
            "Count {name}’s {lines} first, even if 0.", name=player.name, lines=listed(blank)
        )
    if "cards" not in player.pad.overrides and any(it.unscored for it in player.pad.cards):
        return UNSCORED
    return still_hidden(player)


class HandIn(PlayerCommand):
    """A player's pad is complete. The last one ends the game. Pads can still be corrected."""

    says = msg("{name} is done, with {points}")
    label = msg_in("isle-of-cats", "{name} is done")

    def paths(self) -> tuple[str, ...]:
        return ("done", "pad/counts", "pad/overrides", "hand")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        voyage = play.state
        if player.done:
            raise AgainstTheRules(msg("{name}’s pad is already handed in.", name=player.name))
        if why := still_to_count(player, voyage):
            raise AgainstTheRules(why)
        player.done = True
        if all(each.done for each in voyage.players):
            voyage.scoring = True
        return {"points": scores(voyage)[self.player]["total"]}
