"""What the player on turn spends points on."""

from typing import Self

from pydantic import Field, model_validator

from sessions.engine import AgainstTheRules, Command, Facts, Play, Reader, Slug, refuse_if
from sessions.engine.words import listed

from .cards import UNNAMED, Card, Cost, card_named
from .reasons import Action, partners, why_not_act, why_not_play
from .state import (
    HAND_LIMIT,
    MOST,
    TURN_PATHS,
    Castle,
    Reminder,
    Role,
    Timer,
    path_of,
    subject,
    title,
)

# For the log, for the Undo button, and the word before a target.
WORDS = {
    "move": ("moved", "Move", ""),
    "draw": ("drew a card", "Draw", ""),
    "steal": ("stole a card", "Steal", "from"),
    "exchange": ("exchanged a card", "Exchange", "with"),
    "card": ("played {card}", "{card}", "on"),
    "pick_up": ("picked up a bagpipe part", "Pick up", ""),
    "noise": ("made a noise outside", "Noise", ""),
    "spend": ("spent a point", "Spend 1 AP", ""),
}


class Act(Command[Castle]):
    """The player on turn acts, paying with a free action, then their own points, then the pool."""

    action: Action = Field(description="`spend` uses up a point without saying on what.")
    target: Role | None = Field(None, description="The other player in a steal, exchange or card.")
    card: Slug | None = Field(None, description="Left out, a card is played for `cost` unnamed.")
    cost: Cost | None = Field(
        None, description="The card's cost for this side. Needed once, and then remembered."
    )

    @model_validator(mode="after")
    def _arguments_fit_the_action(self) -> Self:
        if self.action == "card" and (self.card, self.cost) == (None, None):
            raise ValueError("Say which `card` is played, or its `cost`")
        if self.action != "card" and (self.card, self.cost) != (None, None):
            raise ValueError("`card` and `cost` go only with the action “card”")
        if self.target and self.action not in ("steal", "exchange", "card"):
            raise ValueError(f"The action “{self.action}” takes no `target`")
        return self

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        if self.target:
            castle.player(self.target)
        castle.reminder = Reminder()
        facts = self._play_card(play) if self.action == "card" else self._do(play)
        discards = [title(role) for role in castle.reminder.discards]
        return {"actor": castle.turn, "action": self.action, "discards": discards, **facts}

    def _do(self, play: Play[Castle]) -> Facts:
        castle, target = play.state, self.target
        refuse_if(why_not_act(castle, self.action, target))
        free = self.action == castle.free_action
        castle.free_action_used |= free
        paid = _pay(castle, 0 if free else 1)
        if self.action in ("move", "draw", "noise", "spend"):
            play.depend_on(*TURN_PATHS, "ap", "pool", "free_action_used", "reminder")
        if self.action == "draw":
            play.depend_on(path_of(castle.turn, "hand"))
            _take_cards(castle, castle.turn, 1)
        elif self.action == "steal":
            target = target or _only_victim(castle)
            castle.player(target).hand -= 1
            _take_cards(castle, "ghost", 1)
        elif self.action == "pick_up" and castle.turn != "ghost":
            castle.dropped -= 1
            castle.cats[castle.turn].parts += 1
        return {"target": target, "card": None, **paid}

    def _play_card(self, play: Play[Castle]) -> Facts:
        castle, card = play.state, card_named(self.card) if self.card else UNNAMED
        cost = castle.costs.of(card, castle.side) if self.cost is None else self.cost
        refuse_if(why_not_play(castle, card, cost))
        if cost is None:
            payer = "the Ghost" if castle.side == "ghost" else "a cat"
            raise AgainstTheRules(f"What does {card.name} cost {payer}? Give its cost this once.")
        paid = _pay(castle, cost)
        castle.player(castle.turn).hand -= 1
        if card is not UNNAMED:
            castle.costs.learn(card, castle.side, cost)
            castle.reminder.card = card.slug
        _take_effect(play, card, self.target)
        return {"target": self.target, "card": card.name, **paid}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        did, _, link = WORDS[facts["action"]]
        words = f"{subject(facts['actor'])} {did.format_map(facts)}"
        if facts["target"]:
            words += f" {link} {title(facts['target'])}"
        paid = [f"{facts['own']} AP"] if facts["own"] else []
        paid += [f"{facts['pool']} from the pool"] if facts["pool"] else []
        words += f" ({listed(paid) or 'free'})"
        if facts["discards"]:
            words += f"; {listed(facts['discards'])} must discard"
        return words

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return WORDS[facts["action"]][1].format_map(facts)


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
    victim, *others = partners(castle, least=2)
    if others:
        raise AgainstTheRules("Say which cat the Ghost steals from.")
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
                raise AgainstTheRules(f"Say whose turn {card.name} skips.")
            castle.player(target).skips = min(castle.player(target).skips + 1, MOST)
