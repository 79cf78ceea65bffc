"""From settings to a new game, and back."""

from typing import Literal

from pydantic import Field

from sessions.engine import AgainstTheRules, Model, Name, Rotation, msg

from .board.lessons import box_of, new_board
from .board.state import Box
from .cards import Costs
from .state import CAT_ROLES, Castle, Cat, CatRole, HomePoints, Player, TimersCount

# By the number of cats. The rulebook's own figures cannot be read.
GUESSED_HOME_POINTS = {3: 2, 2: 2, 1: 3}

Seating = Literal[
    "bard druid knight",
    "bard knight druid",
    "druid bard knight",
    "druid knight bard",
    "knight bard druid",
    "knight druid bard",
]


class Settings(Model):
    cats: list[CatRole] = Field(
        list(CAT_ROLES), max_length=len(CAT_ROLES), description="The cats in play, in turn order."
    )
    seating: Seating | None = Field(None, description="If given, `cats` is put in this order.")
    home_points: HomePoints | None = Field(
        None, description="Each cat's Home Points. Left out: 2, or 3 for a lone cat."
    )
    timers_count: TimersCount = Field(
        "ghost", description="Whether a timed card lasts two of the Ghost's turns, or any two."
    )
    costs: Costs = Costs()
    map: bool = Field(False, description="Whether the app follows the pawns on a castle map.")
    box: Box = Field(Box(), description="The map's tiles and castles. Left out: the group's.")
    ghost_name: Name | None = None
    bard_name: Name | None = None
    druid_name: Name | None = None
    knight_name: Name | None = None


def first_home_points(chosen: int | None, cats: int) -> int:
    return chosen or GUESSED_HOME_POINTS[cats]


def new_castle(settings: Settings) -> Castle:
    order = list(settings.cats)
    if not order:
        raise AgainstTheRules(msg("Choose at least one cat to face the Ghost."))
    if len(set(order)) < len(order):
        raise AgainstTheRules(msg("Each cat can be played only once."))
    if settings.seating:
        order.sort(key=settings.seating.index)
    home_points = first_home_points(settings.home_points, len(order))
    return Castle(
        order=order,
        chosen_home_points=settings.home_points,
        timers_count=settings.timers_count,
        costs=settings.costs,
        ghost=Player(name=settings.ghost_name),
        cats={
            role: Cat(name=getattr(settings, f"{role}_name"), home_points=home_points)
            for role in order
        },
        pool=len(order),
        board=new_board(settings.box, on=settings.map),
    )


def settings_of(castle: Castle) -> Settings:
    absent = [role for role in CAT_ROLES if role not in castle.order]
    return Settings.model_validate(
        {
            "cats": castle.order,
            "seating": " ".join(castle.order + absent),
            "home_points": castle.chosen_home_points,
            "timers_count": castle.timers_count,
            "costs": castle.costs,
            "map": castle.board.on,
            "box": box_of(castle.board),
            **{f"{role}_name": castle.player(role).name for role in castle.roles},
        }
    )


def next_ghost(settings: Settings) -> Rotation[Settings] | None:
    """The first cat's player becomes the Ghost. Nobody changes seats, so every role moves on."""
    fields = [f"{role}_name" for role in ("ghost", *settings.cats)]
    names = [getattr(settings, field) for field in fields]
    if not any(names):
        return None
    turned = dict(zip(fields, [*names[1:], names[0]], strict=True))
    label = msg("Ghost: {name}", name=names[1]) if names[1] else msg("A new Ghost")
    return Rotation(settings.model_copy(update=turned), label)
