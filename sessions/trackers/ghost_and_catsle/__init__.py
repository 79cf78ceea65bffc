from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sessions.engine import (
    Facts,
    Party,
    Result,
    Rotation,
    Rulebook,
    Screen,
    Tracker,
    View,
    Viewer,
    msg,
    msg_in,
)

from .actions import Act
from .bagpipes import Deliver, Find
from .board.building import (
    AddTile,
    ClearCastle,
    DealCastle,
    DescribeTile,
    LayTile,
    LiftTile,
    UseMap,
)
from .board.choosing import Choose
from .board.keeping import ForgetCastle, KeepCastle, LayCastle
from .board.lessons import TAUGHT, lessons_of, with_lessons
from .board.placing import CorrectPosition
from .board_screens.builder import builder_of
from .board_screens.play import with_map
from .cards import CARDS, SIDES
from .checks import check
from .corrections import Adjust, AdjustTimer, CorrectTurn, DescribeCard
from .names import ROLE_NAMES
from .old_facts import upgrade_facts
from .result import result_of, summary_of
from .rulebook import rulebook_at
from .scolding import Scold
from .screens import context_of, glossary_of
from .setup import Settings, new_castle, next_ghost, settings_of
from .state import TURN_PATHS, Castle
from .turns import EndTurn
from .view import view_of
from .view_types import CastleView


class GhostAndCatsle(Tracker[Castle, Settings]):
    slug = "ghost-and-catsle"
    title = msg_in("game title", "Ghost & Catsle")
    blurb = msg(
        "One Ghost against up to three cats. Follows points, hands, scoldings and bagpipes."
    )
    state_type = Castle
    settings_type = Settings
    view_type = CastleView
    facts_version = 2
    commands = (
        Act,
        Find,
        Scold,
        EndTurn,
        Deliver,
        Adjust,
        AdjustTimer,
        CorrectTurn,
        DescribeCard,
        UseMap,
        AddTile,
        DescribeTile,
        LayTile,
        LiftTile,
        ClearCastle,
        DealCastle,
        KeepCastle,
        LayCastle,
        ForgetCastle,
        CorrectPosition,
        Choose,
    )
    screens = {"rules": msg("Rules"), "cards": msg("Cards and costs"), "castle": msg("Castle map")}
    menu_icons = {"cards": "cards", "castle": "map"}
    moment = TURN_PATHS
    views_differ = False
    role_names = ROLE_NAMES
    taught = ("costs", *TAUGHT)

    def start(self, settings: Settings, party: Party) -> Castle:
        return new_castle(settings)

    def setup(self, state: Castle) -> Settings:
        return settings_of(state)

    def rotation(self, settings: Settings) -> Rotation[Settings] | None:
        return next_ghost(settings)

    def host_name(self, settings: Settings) -> str:
        names = (getattr(settings, f"{role}_name") for role in ("ghost", *settings.cats))
        return next(filter(None, names), super().host_name(settings))

    def player_names(self, state: Castle, party: Party) -> Sequence[str]:
        return [name for role in state.roles if (name := state.player(role).name)]

    def lessons(self, state: Castle) -> Mapping[str, Any]:
        costs = state.costs
        return {
            f"{side}/{card}": cost for side in SIDES for card, cost in costs.entered(side).items()
        } | lessons_of(state.board)

    def teach(self, state: Castle, lessons: Mapping[str, Any]) -> None:
        for side in SIDES:
            for card in CARDS:
                if (key := f"{side}/{card}") in lessons:
                    state.costs.entered(side).setdefault(card, lessons[key])
        state.board = with_lessons(state.board, lessons)

    def view(self, state: Castle, party: Party, viewer: Viewer) -> View:
        return dict(view_of(state))

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        screen = super().screen(name, view, viewer, query)
        if name == "cards":
            return replace(screen, context=glossary_of(view))
        if name == "castle":
            return replace(screen, context=builder_of(view))
        context = context_of(view)
        if view["map"] and not view["winner"] and name in ("play", "display"):
            template = f"{self.slug}/map/{name}.html"
            return replace(screen, template=template, context=with_map(view, context))
        return replace(screen, context=context)

    def rulebook(self, view: View | None) -> Rulebook:
        return rulebook_at(view)

    def result(self, state: Castle, party: Party) -> Result | None:
        return result_of(state)

    def summary(self, state: Castle, party: Party) -> str:
        return summary_of(state)

    def check(self, state: Castle, party: Party) -> None:
        check(state)

    def upgrade_facts(self, type_name: str, facts: Facts, version: int) -> Facts:
        return upgrade_facts(type_name, facts)


game = GhostAndCatsle()
