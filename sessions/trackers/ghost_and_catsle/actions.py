"""What the player on turn spends points on."""

from typing import Self

from pydantic import Field, model_validator

from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    Play,
    Reader,
    Slug,
    filled,
    msg,
    refuse_if,
)

from .action_lines import action_label, action_line
from .board import moving, parts
from .board.card_moves import play_on_the_map
from .board.consequences import make_noise
from .board.scene import Scene, play_goes_on
from .board.tiles import MapPlace
from .cards import UNNAMED, Card, Cost, card_named
from .reasons import Action, partners, why_not_act, why_not_play
from .state import HAND_LIMIT, MOST, TURN_PATHS, Castle, Reminder, Role, Timer, path_of

COST_UNKNOWN = {
    "ghost": msg("What does {card} cost the Ghost? Give its cost this once."),
    "cats": msg("What does {card} cost a cat? Give its cost this once."),
}


class Act(Command[Castle]):
    """The player on turn acts, paying with a free action, then their own points, then the pool."""

    action: Action = Field(description="`spend` uses up a point without saying on what.")
    target: Role | None = Field(None, description="The other player in a steal, exchange or card.")
    card: Slug | None = Field(None, description="Left out, a card is played for `cost` unnamed.")
    cost: Cost | None = Field(
        None, description="The card's cost for this side. Needed once, and then remembered."
    )
    to: MapPlace | None = Field(None, description="Where a move goes, on the castle map.")

    @model_validator(mode="after")
    def _arguments_fit_the_action(self) -> Self:
        if self.action == "card" and (self.card, self.cost) == (None, None):
            raise ValueError(msg("Say which `card` is played, or its `cost`"))
        if self.action != "card" and (self.card, self.cost) != (None, None):
            raise ValueError(msg("`card` and `cost` go only with the action “card”"))
        if self.target and self.action not in ("steal", "exchange", "card"):
            raise ValueError(msg("The action “{action}” takes no `target`", action=self.action))
        if self.to and self.action != "move":
            raise ValueError(msg("`to` goes only with the action “move”"))
        return self

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        if self.target:
            castle.player(self.target)
        scene, timers = play_goes_on(castle), set(castle.timers)
        if self.to and not scene:
            raise AgainstTheRules(msg("The castle map is not in use, so a move takes no `to`."))
        castle.reminder = Reminder()
        facts = self._play_card(play) if self.action == "card" else self._basic_action(play, scene)
        if scene:
            facts |= self._on_the_map(scene, min(castle.timers.keys() - timers, default=None))
        discards = list(castle.reminder.discards)
        return {"actor": castle.turn, "action": self.action, "discards": discards, **facts}

    def _on_the_map(self, scene: Scene, new_timer: str | None) -> Facts:
        moved = {"to": moving.move(scene, self.to)} if self.action == "move" else {}
        if self.action == "noise":
            make_noise(scene, scene.plan.room_of[scene.stop_of(scene.castle.turn).tile])
        elif self.card:
            play_on_the_map(scene, self.card, new_timer)
        parts.deliver_if_there(scene)
        return {**moved, "events": scene.castle.reminder.event_facts()}

    def _basic_action(self, play: Play[Castle], scene: Scene | None) -> Facts:
        castle, target = play.state, self.target
        refuse_if(why_not_act(castle, self.action, target))
        free = self.action == castle.free_action
        castle.free_action_used |= free
        paid = _pay(castle, 0 if free else 1)
        # On the map any action may win the game, so it depends on everything.
        if self.action in ("move", "draw", "noise", "spend") and not scene:
            hand = [path_of(castle.turn, "hand")] if self.action == "draw" else []
            play.depend_on(*TURN_PATHS, "ap", "pool", "free_action_used", "reminder", *hand)
        if self.action == "draw":
            _take_cards(castle, castle.turn, 1)
        elif self.action == "steal":
            target = target or _only_victim(castle)
            castle.player(target).hand -= 1
            _take_cards(castle, "ghost", 1)
        elif self.action == "pick_up" and castle.turn != "ghost":
            if scene:
                parts.pick_up(scene)
            castle.dropped -= 1
            castle.cats[castle.turn].parts += 1
        return {"target": target, "card": None, **paid}

    def _play_card(self, play: Play[Castle]) -> Facts:
        castle, card = play.state, card_named(self.card) if self.card else UNNAMED
        cost = castle.costs.of(card, castle.side) if self.cost is None else self.cost
        refuse_if(why_not_play(castle, card, cost))
        if cost is None:
            raise AgainstTheRules(filled(COST_UNKNOWN[castle.side], {"card": card.name}))
        paid = _pay(castle, cost)
        castle.player(castle.turn).hand -= 1
        if card is not UNNAMED:
            castle.costs.learn(card, castle.side, cost)
            castle.reminder.card = card.slug
        _take_effect(play, card, self.target)
        return {"target": self.target, "card": self.card, **paid}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return action_line(facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return action_label(facts)


def _pay(castle: Castle, price: int) -> Facts:
    own = min(price, castle.ap)
    castle.ap -= own
    castle.pool -= price - own
    return {"own": own, "pool": price - own}


def _take_cards(castle: Castle, role: Role, cards: int) -> None:
    player = castle.player(role)
    player.hand += cards
    if player.hand > HAND_LIMIT:
        castle.reminder.discards[role] = player.hand - HAND_LIMIT
        player.hand = HAND_LIMIT


def _only_victim(castle: Castle) -> Role:
    victim, *others = partners(castle, "steal")
    if others:
        raise AgainstTheRules(msg("Say which cat the Ghost steals from."))
    return victim


def _take_effect(play: Play[Castle], card: Card, target: Role | None) -> None:
    castle = play.state
    match card.does:
        case "extra_point":
            castle.ap = min(castle.ap + 1, MOST)
        case "draw":
            _take_cards(castle, castle.turn, card.cards)
        case "cats_draw":
            for role in castle.inside:
                _take_cards(castle, role, card.cards)
        case "new_hands":
            for player in (castle.ghost, *(castle.cats[role] for role in castle.inside)):
                player.hand = card.cards
        case "timer":
            castle.timers[play.new_id()] = Timer(card=card.slug, by=castle.turn)
        case "skip":
            if target is None:
                raise AgainstTheRules(msg("Say whose turn {card} skips.", card=card.name))
            castle.player(target).skips = min(castle.player(target).skips + 1, MOST)
