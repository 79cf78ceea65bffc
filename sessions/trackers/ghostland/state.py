"""The state of a game."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sessions.engine import AgainstTheRules, Model, Name, msg
from sessions.engine.data import NAME_LENGTH, NameOrBlank

from .faces import Face, Needs
from .old_facts import kill_cause_as_slug
from .settings import GhostCard, ItemCard, Percent, Settings

# The number of Garrote House, the central attraction.
HOUSE = 0
ATTRACTIONS = 5
EVENTS = 3
ALL_GENERATORS = 4
FULL_HEALTH = 100
ITEMS_ON_OFFER = 4
ITEMS_OWNED = 3
LAST_ROUND = 999
LAST_SERIAL = 10**9
MOST_PLAYERS = 4
DICE_EACH = {2: 10, 3: 7, 4: 5}
MOST_DICE = 21
# The final ghost, who comes with Event 3.
REX = "Rex Garrote"  # not translated

Phase = Literal["populate", "rolling", "activation", "cleanup"]
PHASES: tuple[Phase, ...] = ("populate", "rolling", "activation", "cleanup")
KillCause = Literal[
    "card", "usual", "house", "event_2", "usual_and_card", "house_and_card", "event_2_and_card"
]

PlayerIndex = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
AttractionIndex = Annotated[int, Field(ge=0, lt=ATTRACTIONS)]
Serial = Annotated[int, Field(ge=0, le=LAST_SERIAL)]
# Where a die can be. `adjust` moves dice `aside`. A card is written like `ghost-0` or `event-2`.
PLACES = r"^(pool|discard|aside|ghost-[0-4]|generator-[1-4]|event-[23]|item-[0-9]{1,10})$"


class Attraction(Model):
    ghost: GhostCard | None = None
    generator: bool = False


class Event(Model):
    cleared: bool = False
    # The dice that clear it. For Event 1, the die that it adds to a generator's cost.
    needs: Needs = Needs()
    name: NameOrBlank = ""


class Item(Model):
    id: Serial
    card: ItemCard = ItemCard()
    used: bool = False


class Player(Model):
    name: Name
    at: AttractionIndex = HOUSE
    activated: bool = False
    healed: bool = False
    passed: bool = False
    # A player holds a fourth item until they choose which to give up.
    items: Annotated[list[Item], Field(max_length=ITEMS_OWNED + 1)] = []
    character: NameOrBlank = ""


class Die(Model):
    owner: PlayerIndex
    holder: PlayerIndex
    face: Face | None = None
    at: Annotated[str, Field(pattern=PLACES)] = "pool"
    banked: bool = False


class Kill(Model):
    """The health that one ghost takes from the park."""

    attraction: AttractionIndex
    percent: Annotated[int, Field(ge=0, le=200)]
    why: Annotated[KillCause, BeforeValidator(kill_cause_as_slug)]


class Park(Model):
    settings: Settings
    rematches: Serial = 0
    phase: Phase = "populate"
    health: Percent = FULL_HEALTH
    # Health at the end of each finished round.
    history: Annotated[list[Percent], Field(max_length=LAST_ROUND - 1)] = []
    attractions: Annotated[list[Attraction], Field(min_length=ATTRACTIONS, max_length=ATTRACTIONS)]
    # Those revealed, from level 1 up.
    events: Annotated[list[Event], Field(max_length=EVENTS)] = []
    last_cleanup: Annotated[list[Kill], Field(max_length=ATTRACTIONS)] = []
    players: Annotated[list[Player], Field(min_length=2, max_length=MOST_PLAYERS)]
    active: PlayerIndex | None = None
    dice: Annotated[list[Die], Field(max_length=MOST_DICE)]
    offer: Annotated[list[Item], Field(max_length=ITEMS_ON_OFFER)] = []
    items_drawn: Serial = 0
    # The round. Release 0.1.0 did not keep it, so it can be missing though Rex is beaten.
    rex_fell_in: Annotated[int, Field(ge=1, le=LAST_ROUND)] | None = None

    @property
    def round(self) -> int:
        return len(self.history) + 1

    @property
    def generators(self) -> int:
        return sum(attraction.generator for attraction in self.attractions)

    @property
    def ghosts_left(self) -> int:
        return sum(attraction.ghost is not None for attraction in self.attractions)

    @property
    def rex(self) -> Literal["waiting", "here", "beaten"]:
        if len(self.events) < EVENTS:
            return "waiting"
        return "here" if self.attractions[HOUSE].ghost else "beaten"

    @property
    def outcome(self) -> Literal["won", "lost"] | None:
        if self.health == 0:
            return "lost"
        normal = self.rex == "beaten" and self.events[-1].cleared
        hard = normal and self.ghosts_left == 0
        impossible = hard and self.generators == ALL_GENERATORS
        won = {"normal": normal, "hard": hard, "impossible": impossible}[self.settings.mode]
        return "won" if won else None

    @property
    def is_checked(self) -> bool:
        return self.settings.dice and self.settings.park_checks

    def is_rex(self, attraction: int) -> bool:
        return attraction == HOUSE and self.rex == "here"

    def note_rex(self, was_beaten: bool) -> None:
        """Updates `rex_fell_in`. Runs after every command, since corrections also move Rex."""
        if self.rex != "beaten":
            self.rex_fell_in = None
        elif not was_beaten:
            self.rex_fell_in = self.round
        elif self.rex_fell_in:
            self.rex_fell_in = min(self.rex_fell_in, self.round)

    def rex_card(self) -> GhostCard:
        remembered = (card for card in self.settings.ghosts if card.name == REX)
        return next(remembered, GhostCard(name=REX)).model_copy()

    def event_is_open(self, level: int) -> bool:
        return len(self.events) >= level and not self.events[level - 1].cleared

    def site_name(self, attraction: int) -> str:
        """The name that the players gave it, or ""."""
        return "" if attraction == HOUSE else self.settings.attractions[attraction - 1].name

    def ghost_name(self, attraction: int) -> str:
        """Empty for a ghost that nobody has named."""
        ghost = self.attractions[attraction].ghost
        return REX if self.is_rex(attraction) else ghost.name if ghost else ""

    def pool(self, player: int) -> list[Die]:
        return [die for die in self.dice if die.at == "pool" and die.holder == player]

    def dice_on(self, card: str) -> list[Die]:
        return [die for die in self.dice if die.at == card]

    def discard_dice_on(self, card: str) -> None:
        for die in self.dice_on(card):
            die.at = "discard"

    def set_activated(self, player: int, activated: bool) -> None:
        self.players[player].activated = activated
        if self.active == player:
            self.active = None

    def change_health(self, change: int) -> int:
        """Stops at 0 and 100, and returns the change that was made."""
        before, self.health = self.health, max(0, min(FULL_HEALTH, self.health + change))
        return self.health - before

    def draw_item(self) -> Item:
        if self.items_drawn == LAST_SERIAL:
            raise AgainstTheRules(msg("The item deck is empty."))
        self.items_drawn += 1
        return Item(id=self.items_drawn)


def set_up(settings: Settings) -> Park:
    names = settings.players
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise AgainstTheRules(msg("Name 1 to {most} players.", most=MOST_PLAYERS))
    if len(names) == 1:
        # A solo player runs two characters.
        names = [names[0], f"{names[0][: NAME_LENGTH - 3]} II"]
    if not settings.dice:
        # The start screen sends its hidden tick. Turning on dice alone must not wake it.
        settings = settings.model_copy(update={"park_checks": False})
    park = Park(
        settings=settings,
        attractions=[Attraction(ghost=GhostCard()) for _ in range(ATTRACTIONS)],
        players=[Player(name=name) for name in names],
        dice=[
            Die(owner=player, holder=player)
            for player in range(len(names))
            for _ in range(DICE_EACH[len(names)])
        ],
    )
    park.offer = [park.draw_item() for _ in range(ITEMS_ON_OFFER)]
    if len(names) == 4:
        for player in park.players:
            player.items.append(park.draw_item())
    return park
