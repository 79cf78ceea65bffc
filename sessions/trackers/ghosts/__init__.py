from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from sessions.engine import (
    COMPUTER_NAME,
    AgainstTheRules,
    Facts,
    Party,
    Result,
    Rulebook,
    Screen,
    Seat,
    Tracker,
    View,
    Viewer,
    msg,
    msg_in,
)
from sessions.paths import FIXTURES

from .checks import check_series
from .computer import command_for, is_due
from .corrections import Adjust
from .names import DEFAULT_NAMES, typed_names
from .old_facts import upgrade_facts
from .phones import Guess, Move, Place, PlaceAtRandom, ShowColours
from .real_board import Capture, Escape
from .result import COMPUTER_ROLE, MODE_NAMES, result_of, summary_of
from .rules import AgreeReplay, DeclineReplay, NextMatch, Resign
from .screens import play_context, replay_context
from .sides import LeaveSide, TakeSide
from .state import COMPUTERS_SIDE, Match, Series, Settings
from .view import as_known_to, view_of
from .view_types import SeriesView


class Ghosts(Tracker[Series, Settings]):
    slug = "ghosts"
    title = msg_in("game title", "Ghosts")
    blurb = msg(
        "A duel of bluff. Play a friend or the computer, or keep the score of a real board."
    )
    state_type = Series
    settings_type = Settings
    view_type = SeriesView
    facts_version = 2
    commands = (
        *(Place, PlaceAtRandom, Move, Guess, ShowColours),
        *(Capture, Escape, Adjust),
        *(Resign, AgreeReplay, DeclineReplay, NextMatch),
        *(LeaveSide, TakeSide),
    )
    screens: ClassVar[Mapping[str, str]] = {"rules": msg("Rules"), "replay": msg("Past matches")}
    menu_icons = {"replay": "scroll"}
    moment = ("past",)
    has_computer = True
    computer_mark = '"computer"'
    role_names = DEFAULT_NAMES | {COMPUTER_ROLE: COMPUTER_NAME}
    mode_names = MODE_NAMES
    modes_without_roles = tuple(MODE_NAMES)

    def start(self, settings: Settings, party: Party) -> Series:
        return Series(settings=settings, seats={"south": party.host})

    def rematch(self, state: Series, party: Party) -> Series:
        match = Match(first=state.match.next_first)
        return Series(settings=state.settings, seats=state.seats, match=match)

    def setup(self, state: Series) -> Settings:
        return state.settings

    def player_names(self, state: Series, party: Party) -> Sequence[str]:
        return [name for name in typed_names(state, party, state.rivals).values() if name]

    def joined(self, state: Series, seat: Seat) -> None:
        if side := state.free_side:
            state.hand_over(side, seat.id)

    def left(self, state: Series, party: Party, seat: Seat) -> None:
        if side := state.side_of(seat.id):
            state.hand_over(side, None)

    def merged(self, state: Series, party: Party, seat: Seat, into: Seat) -> None:
        if state.side_of(into.id):
            self.left(state, party, seat)
        elif side := state.side_of(seat.id):
            state.seats[side] = into.id
            if earlier := state.played_by.get(side):
                state.played_by[side] = [into.id if it == seat.id else it for it in earlier]

    def view(self, state: Series, party: Party, viewer: Viewer) -> View:
        return dict(view_of(state, party, viewer))

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        screen = super().screen(name, view, viewer, query)
        context = replay_context(view, query) if name == "replay" else play_context(view)
        return Screen(screen.template, context, screen.wide)

    def computer_is_due(self, state: Series) -> bool:
        return is_due(state)

    def computer_command(self, view: View, seed: str) -> dict[str, Any]:
        return command_for(view, view["computer"], seed)

    def rulebook(self, view: View | None) -> Rulebook:
        book = Rulebook.read(FIXTURES / "ghosts" / "rules.json")
        return book.choosing(board=view["board"], best_of=view["best_of"]) if view else book

    def result(self, state: Series, party: Party) -> Result | None:
        return result_of(state, party)

    def summary(self, state: Series, party: Party) -> str:
        return summary_of(state, party)

    def check(self, state: Series, party: Party) -> None:
        check_series(state, party)

    def exported(self, state: Series, party: Party, viewer: Viewer) -> Series:
        side = state.side_of(viewer.seat)
        if state.settings.computer and not state.match.is_set_up:
            # It sets up at once, which would bar every export. It sets up again after the import.
            state = state.model_copy(deep=True)
            state.match.blue.pop(COMPUTERS_SIDE, None)
            state.match.guesses = {}
        if state.match.ending is None and set(state.match.blue) - {side}:
            raise AgainstTheRules(
                msg("The file would give away hidden colours. Export once this match is over.")
            )
        return as_known_to(state, side)

    def exported_facts(self, type_name: str, facts: Facts, state: Series, viewer: Viewer) -> Facts:
        """All are public: a setup or a guess logs no facts, and a move only a captured colour."""
        return facts

    def upgrade_facts(self, type_name: str, facts: Facts, version: int) -> Facts:
        return upgrade_facts(type_name, facts)


game = Ghosts()
