"""What a game gives the framework."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from sessions.engine.command import Command, Facts
from sessions.engine.data import Model, View
from sessions.engine.messages import msg, msg_in
from sessions.engine.party import Party, Seat, Viewer
from sessions.engine.refusals import NotFound
from sessions.engine.result import EndedPlay
from sessions.engine.rulebook import Rulebook

if TYPE_CHECKING:
    from sessions.engine.position import Entry, Position

S = TypeVar("S", bound=Model)
C = TypeVar("C", bound=Model)


class Store(Protocol[S]):
    """For a game that keeps its state in models of its own. Called inside the transaction."""

    def load(self, table_id: int) -> S: ...

    def save(self, table_id: int, before: S | None, after: S) -> None: ...


@dataclass(frozen=True)
class Screen:
    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    wide: bool = False
    # The commands that its Undo takes back, where others would change what is out of sight.
    undoes: Collection[str] | None = None
    # False keeps news from other screens off a page that is printed or passed round.
    shows_latest: bool = True


class Game(ABC, Generic[S, C]):
    slug: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]

    state_type: type[S]
    settings_type: type[C]
    commands: Sequence[type[Command[S]]]

    # Raise it when the stored state changes shape, and teach `upgrade` the step.
    state_version: ClassVar[int] = 1
    # Raise it when a command's facts change shape, and teach `upgrade_facts` the step.
    facts_version: ClassVar[int] = 1
    # A TypedDict that describes `view`, for the OpenAPI file.
    view_type: ClassVar[Any] = None
    # Without a store, the state is kept as JSON on the table's row.
    store: Store[S] | None = None
    # Screen name to its title in the menu. `play` and `display` need no entry.
    screens: ClassVar[Mapping[str, str]] = {"rules": msg("Rules")}
    # For the menu: a screen's icon in static/icons.svg, and headings with the screens under each.
    menu_icons: ClassVar[Mapping[str, str]] = {}
    menu_groups: ClassVar[Mapping[str, Sequence[str]]] = {}
    # Other ways to start, for the home page: a query for the start screen, and its link's words.
    shortcuts: ClassVar[Mapping[str, str]] = {}
    # Other pages that its rules lead to: an address, and its link's words.
    rules_links: ClassVar[Mapping[str, str]] = {}
    # Paths that say whose turn or which phase it is. A tap made before they changed is refused.
    moment: ClassVar[Sequence[str]] = ()
    # False promises that every viewer gets the same view, which is then built once.
    views_differ: ClassVar[bool] = True
    # True lets its players upload pictures. `pictures` then says who may fetch which.
    takes_pictures: ClassVar[bool] = False
    # True if `computer_is_due` can ever be. Only a game without a store can have one.
    has_computer: ClassVar[bool] = False
    # Text in the stored JSON of each table with a computer. A starting server reads only those.
    computer_mark: ClassVar[str] = ""
    # The types of the commands that `big_moment` is asked about.
    big_moments: ClassVar[Collection[str]] = ()
    # What records and statistics call a `Standing.role` and a `Result.mode`.
    role_names: ClassVar[Mapping[str, str]] = {}
    mode_names: ClassVar[Mapping[str, str]] = {}
    # Modes in which nobody chose a role, so that results and statistics show none.
    modes_without_roles: ClassVar[Collection[str]] = ()
    # Paths whose change is worth keeping for the group's next game: see `lessons`.
    taught: ClassVar[Sequence[str]] = ()

    @abstractmethod
    def start(self, settings: C, party: Party) -> S:
        """The state of a new game."""

    @abstractmethod
    def view(self, state: S, party: Party, viewer: Viewer) -> View:
        """All that this viewer may know, as JSON. Build it up: never delete keys from the state."""

    @abstractmethod
    def summary(self, state: S, party: Party) -> str:
        """One public line on how the game stands, for the home page."""

    @abstractmethod
    def check(self, state: S, party: Party) -> None:
        """Raise `ValueError`, naming the cause, on a state that play could not have reached."""

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        """The template for a page, with whatever else it needs that follows from the view."""
        if name not in ("play", "display", *self.screens):
            raise NotFound(msg("This game has no such page."))
        return Screen(f"{self.slug}/{name}.html", wide=name == "display")

    def menu(self, view: View, viewer: Viewer) -> Mapping[str, str]:
        """The screens that this viewer is offered."""
        return self.screens

    def bar(self, view: View, viewer: Viewer) -> Screen | None:
        """What joins the bar on every screen, since it must always be at hand."""
        return None

    def rulebook(self, view: View | None) -> Rulebook | None:
        """Its rules as text, at a table or with none. Without one, `rules` is a plain screen."""
        return None

    def why_settled(self, state: S, entry: "Entry") -> str:
        """A sentence, if something that has happened since bars undoing or redoing this entry."""
        return ""

    def computer_is_due(self, state: S) -> bool:
        """Whether the table waits for `COMPUTER`. Asked after every command, so keep it quick."""
        return False

    def computer_command(self, view: View, seed: str) -> dict[str, Any]:
        """What `COMPUTER` sends, given its own view: `type` and the arguments, as in the API.

        It may run in another process. `seed` is secret, and the same for a whole game.
        """
        raise NotImplementedError

    def big_moment(self, entry: "Entry", view: View, viewer: Viewer) -> Screen | None:
        """A card that every screen shows for a while, for an entry that this viewer may read."""
        return None

    def pictures(self, state: S, viewer: Viewer | None = None) -> Collection[str]:
        """The keys of the pictures that this viewer may see. With no viewer, of all in use."""
        return ()

    def may_export(self, state: S, party: Party, viewer: Viewer) -> bool:
        """Whoever imports the file takes the exporter's seat, as the new table's host."""
        return viewer.seat == party.host

    def host_name(self, settings: C) -> str:
        """What to call a host whose start screen asked for no name, kept in their language."""
        return msg_in("a player’s name", "Host")

    def player_names(self, state: S, party: Party) -> Sequence[str]:
        """Who is playing. A game that one phone can run for everybody knows more than the seats."""
        return [seat.name for seat in party.players]

    def plays_ended(self, state: S, party: Party) -> int:
        """How many plays this table has finished. A tracker needs neither this nor `ended_play`."""
        return 0

    def ended_play(self, number: int, state: S, party: Party, before: S | None) -> EndedPlay:
        """From 0. `before` is the state just before it ended, if it has only now ended."""
        raise NotImplementedError

    def lessons(self, state: S) -> Mapping[str, Any]:
        """What players have taught the app, such as a card's cost, as JSON under a stable key."""
        return {}

    def teach(self, state: S, lessons: Mapping[str, Any]) -> None:
        """Give a new state the group's lessons, where its settings said nothing else."""
        return

    def joined(self, state: S, seat: Seat) -> None:
        """Give a new player their place in the state, if the game has places."""
        return

    def left(self, state: S, party: Party, seat: Seat) -> None:
        """Free whatever a removed player held."""
        return

    def merged(self, state: S, party: Party, seat: Seat, into: Seat) -> None:
        """Two seats were one person. Give `into` what the removed `seat` held, or free it."""
        self.left(state, party, seat)

    def exported(self, state: S, party: Party, viewer: Viewer) -> S:
        """A copy without what this viewer may not know. Refuse if that would spoil the game."""
        return state

    def before_import(self) -> None:
        """Read any rows that `check` depends on and that belong to no table."""
        return

    def upgrade(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """Bring a state stored under `version` one version on."""
        raise NotImplementedError(f"{self.slug} cannot upgrade a state of version {version}")

    def upgrade_facts(self, type_name: str, facts: Facts, version: int) -> Facts:
        """Bring the facts of an entry stored under `version` one version on."""
        return facts

    def exported_facts(
        self, type_name: str, facts: Facts, state: S, viewer: Viewer
    ) -> Facts | None:
        """An entry's facts, less what this viewer may not know. With None, only its text goes."""
        return None if self.views_differ else facts

    def check_log(self, position: "Position", newest_first: Sequence["Entry"]) -> None:
        """Raise on imported entries that would break a page which the game makes from its log."""
        return


AnyGame = Game[Any, Any]
