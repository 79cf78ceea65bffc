"""Cats in the Gray City, put together from its parts in `rules/`."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from playbooks import catalogue
from playbooks.rules import log_files, old_facts, secrets
from playbooks.rules.access import is_mc
from playbooks.rules.cats import part as cats
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.view import cats_view
from playbooks.rules.city import MOST_HOMEBREW, City, Settings
from playbooks.rules.desk import part as desk
from playbooks.rules.record import part as record
from playbooks.rules.story import part as story
from playbooks.rules.story.chronicle import why_finished
from playbooks.rules.story.plays import MC, evening_as_a_play
from playbooks.rules.view_types import CityView
from playbooks.rules.whispers import part as whispers
from playbooks.rules.world import part as world
from playbooks.screens import campaign as campaign_screens
from playbooks.screens import cats as cat_screens
from playbooks.screens import homebrew as homebrew_screens
from playbooks.screens import menu, moments
from playbooks.screens import story as story_screens
from playbooks.screens import world as world_screens
from playbooks.screens.rulebook import rulebook_with
from playbooks.store.city import CityStore
from sessions.engine import (
    EndedPlay,
    Facts,
    Game,
    NotFound,
    Party,
    Rulebook,
    Screen,
    Seat,
    View,
    Viewer,
    listed,
    msg,
    msg_in,
    plural,
)
from sessions.engine.position import Entry, Position

NAMES_IN_SUMMARY = 6


class GrayCity(Game[City, Settings]):
    slug = "gray-city"
    title = msg_in("game title", "Cats in the Gray City")
    blurb = msg("A story game of cats, coins and spirits. Keeps your sheet, and knows the moves.")

    state_type = City
    settings_type = Settings
    commands = (
        *cats.COMMANDS,
        *story.COMMANDS,
        *world.COMMANDS,
        *desk.COMMANDS,
        *record.COMMANDS,
        *whispers.COMMANDS,
    )
    shortcuts = {"solo=1": msg("Just a sheet, with no MC in the app")}
    rules_links = {"/learn/gray-city/": msg("How to play")}
    facts_version = 2
    view_type = CityView
    store = CityStore()
    takes_pictures = True
    big_moments = moments.TYPES
    role_names = {MC: msg("MC")}
    taught = ("homebrew",)
    menu_groups = menu.GROUPS
    menu_icons = menu.ICONS
    screens = (
        cat_screens.SCREENS
        | campaign_screens.SCREENS
        | homebrew_screens.SCREENS
        | story_screens.SCREENS
        | world_screens.SCREENS
    )

    def start(self, settings: Settings, party: Party) -> City:
        return City(mc=None if settings.solo else party.host, settings=settings)

    def host_name(self, settings: Settings) -> str:
        return msg("Player") if settings.solo else msg("MC")

    def plays_ended(self, state: City, party: Party) -> int:
        return len(state.story.evenings)

    def ended_play(self, number: int, state: City, party: Party, before: City | None) -> EndedPlay:
        return evening_as_a_play(number, state, party, before)

    def lessons(self, state: City) -> Mapping[str, Any]:
        return {slug: book.model_dump(mode="json") for slug, book in state.homebrew.items()}

    def teach(self, state: City, lessons: Mapping[str, Any]) -> None:
        own = [
            Playbook.model_validate(it) for slug, it in lessons.items() if slug not in built_in()
        ]
        state.homebrew = {playbook.slug: playbook for playbook in own[-MOST_HOMEBREW:]}

    def view(self, state: City, party: Party, viewer: Viewer) -> View:
        view: View = {
            "mc": state.mc,
            "is_mc": is_mc(state, viewer),
            "is_host": viewer.seat == party.host,
            "settings": state.settings.model_dump(),
            "homebrew": {slug: book.model_dump() for slug, book in sorted(state.homebrew.items())},
            "cats": cats_view(state, party, viewer),
            "story": story.view(state, party, viewer),
            "world": world.view(state, party, viewer),
            "record": record.view(state, party),
            "whispers": whispers.view(state, party, viewer),
        }
        if is_mc(state, viewer):
            view["cards"] = desk.view(state.desk)
        return world.with_drawings(state, view)

    def summary(self, state: City, party: Party) -> str:
        names = [cat.name for _, cat in state.cats_in_order() if not cat.retired]
        if len(names) > NAMES_IN_SUMMARY:
            return plural("{count} cat", "{count} cats", len(names))
        return listed(names) or msg("No cats yet")

    def check(self, state: City, party: Party) -> None:
        cats.check(state, party)
        story.check(state, party)
        world.check(state, party)
        record.check(state, party)
        whispers.check(state, party)

    def before_import(self) -> None:
        catalogue.refresh()

    def left(self, state: City, party: Party, seat: Seat) -> None:
        cats.left(state, party, seat)

    def merged(self, state: City, party: Party, seat: Seat, into: Seat) -> None:
        cats.merged(state, seat, into)
        world.merged(state, seat, into)
        record.merged(state, seat, into)
        whispers.merged(state, seat, into)

    def exported(self, state: City, party: Party, viewer: Viewer) -> City:
        return secrets.exported(state, viewer)

    def may_export(self, state: City, party: Party, viewer: Viewer) -> bool:
        return viewer.seat == party.host or is_mc(state, viewer)

    def pictures(self, state: City, viewer: Viewer | None = None) -> Collection[str]:
        return secrets.pictures(state, viewer)

    def exported_facts(self, type_name: str, facts: Facts, state: City, viewer: Viewer) -> Facts:
        return log_files.exported_facts(facts, state, viewer)

    def check_log(self, position: Position, newest_first: Sequence[Entry]) -> None:
        log_files.check_log(position, newest_first)

    def upgrade_facts(self, type_name: str, facts: Facts, version: int) -> Facts:
        return old_facts.upgraded(type_name, facts)

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        for part in (story_screens, campaign_screens, world_screens, homebrew_screens, cat_screens):
            screen: Screen | None = part.screen(name, view, viewer, query)
            if screen:
                return screen
        raise NotFound(msg("This game has no such page."))

    def bar(self, view: View, viewer: Viewer) -> Screen | None:
        return None if viewer.is_display else story_screens.bar(view, viewer)

    def rulebook(self, view: View | None) -> Rulebook:
        if view is not None:
            return rulebook_with(world_screens.playbooks_at(view))
        catalogue.refresh()
        return rulebook_with(list(built_in().values()))

    def why_settled(self, state: City, entry: Entry) -> str:
        return why_finished(state.story, entry)

    def big_moment(self, entry: Entry, view: View, viewer: Viewer) -> Screen | None:
        return moments.card(entry, view, viewer)

    def menu(self, view: View, viewer: Viewer) -> Mapping[str, str]:
        return menu.offered(view)
