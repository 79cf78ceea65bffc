"""Family cards that a phone keeps secret until scoring.

No entry's facts name a card, and no refusal depends on another seat's cards. So the log and the
Undo button give nothing away, even on a phone that lies on the table.
"""

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, NotYours, Play, Reader, filled, msg

from .cards import TOO_MANY_CARDS, card_numbered
from .player_command import PlayerCommand, player_at
from .running_score import as_shown, with_secret_cards
from .state import CARDS_KEPT, Hand, Number, Player, SecretCard, Slot, Voyage

NO_CARD = msg("No secret card is there.")
NOT_BEFORE_SCORING = msg("Secret cards are shown only at scoring.")


class HandCommand(PlayerCommand):
    """The first seat to keep a card for a player holds their hand, until it is empty again."""

    def authorise(self, play: Play[Voyage]) -> None:
        player = player_at(play.state, self.player)
        if player.hand and player.hand.seat != play.seat.id:
            raise NotYours(msg("{name}’s cards are on another phone.", name=player.name))

    def paths(self) -> tuple[str, ...]:
        return ("hand",)


class KeepCard(HandCommand):
    """Keep one of a player's two family cards, for your seat's eyes only."""

    label = msg("Secret card")

    card: Number | None = Field(None, description="Its number, if the app knows the card.")
    slot: Slot | None = Field(None, description="Replaces what is there. Default: a free one.")

    def paths(self) -> tuple[str, ...]:
        return ("hand", "done", "pad/cards")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        play.depend_on("secret_cards")
        if not play.state.secret_cards:
            raise AgainstTheRules(msg("This table keeps no secret cards. Switch them on first."))
        if player.done:
            raise AgainstTheRules(msg("{name}’s pad is already handed in.", name=player.name))
        cards = player.hand.cards if player.hand else {}
        others = {slot: card for slot, card in cards.items() if slot != self.slot}
        if len(others) + len(player.pad.cards) >= CARDS_KEPT:
            raise AgainstTheRules(TOO_MANY_CARDS)
        if self.card is not None:
            card_numbered(self.card)
            numbers = [it.number for it in others.values()] + [it.number for it in player.pad.cards]
            if self.card in numbers:
                raise AgainstTheRules(msg("{name} has that card already.", name=player.name))
        slot = min(set(range(CARDS_KEPT)) - others.keys()) if self.slot is None else self.slot
        player.hand = Hand(seat=play.seat.id, cards=others | {slot: SecretCard(number=self.card)})
        return {}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        if facts["who"] == facts["name"]:
            return filled(msg("{name} keeps a secret card"), facts)
        return filled(msg("{who} keeps a secret card for {name}"), facts)


class ScoreSecretCard(HandCommand):
    """Say what a secret card scores so far. Without `points`, the app works it out if it can."""

    says = msg("You scored a secret card")
    label = msg("Secret points")

    slot: Slot
    points: Number | None = None

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        if player.hand is None or self.slot not in player.hand.cards:
            raise AgainstTheRules(NO_CARD)
        player.hand.cards[self.slot].points = self.points
        return {"seat": play.seat.id}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str | None:
        # That a card needs points would hint at which it is.
        return cls.says if reader.viewer.seat == facts["seat"] else None


class ForgetCards(HandCommand):
    """Rub out secret cards without showing them. The host may too, for a phone that is gone."""

    says = msg("{who} rubbed out {name}’s secret cards")
    label = msg("Rub out secret cards")

    slot: Slot | None = Field(None, description="Only this card.")

    def authorise(self, play: Play[Voyage]) -> None:
        if play.seat.id != play.party.host:
            super().authorise(play)

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        if player.hand is None or self.slot not in (None, *player.hand.cards):
            raise AgainstTheRules(NO_CARD)
        if self.slot is None or player.hidden_cards == 1:
            player.hand = None
        else:
            del player.hand.cards[self.slot]
        return {"all": player.hand is None}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        one = msg("{who} rubbed out one of {name}’s secret cards")
        return filled(cls.says if facts["all"] else one, facts)


class ShowCards(PlayerCommand):
    """At scoring, put a player's secret cards on their pad. Any seat may: a phone can be off."""

    says = msg("{who} showed {name}’s secret cards")
    label = msg("Show {name}’s cards")

    def paths(self) -> tuple[str, ...]:
        return ("hand", "pad/cards", "boat")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        play.depend_on("scoring")
        if not play.state.scoring:
            raise AgainstTheRules(NOT_BEFORE_SCORING)
        if player.hand is None:
            raise AgainstTheRules(msg("{name} has no secret cards.", name=player.name))
        player.pad.cards = with_secret_cards(player, as_shown(player).values())
        player.hand = None
        play.make_final(msg("The cards have been seen. Correct them on the pad."))
        return {}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        own = msg("{name} showed their secret cards")
        return filled(own if facts["who"] == facts["name"] else cls.says, facts)


def blank_others_cards(voyage: Voyage, seat: int | None) -> None:
    """Each stays as a card with no name, so that it is not forgotten at scoring."""
    for player in voyage.players:
        if player.hand and player.hand.seat != seat:
            player.hand.cards = {slot: SecretCard() for slot in sorted(player.hand.cards)}
