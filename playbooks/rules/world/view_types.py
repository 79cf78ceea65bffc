"""The shape of `view.world`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from playbooks.rules.world.faces import Face
from playbooks.rules.world.state import Ink, Nib


class TurnView(TypedDict):
    seat: int
    name: str


class AnswerView(TypedDict):
    picks: dict[str, list[str]]
    words: str
    text: str
    seat: int
    by: str


class PrologueView(TypedDict):
    """`answers` is keyed by the question's number."""

    status: Literal["waiting", "open", "skipped", "done"]
    turn: TurnView | None
    round: list[TurnView]
    answers: dict[str, AnswerView]


class SettingEntryView(TypedDict):
    text: str
    words: str


class StrokeView(TypedDict):
    id: str
    seat: int
    ink: Ink
    nib: Nib
    points: str


class PlaceView(TypedDict):
    """Only the MC gets `notes`."""

    id: str
    name: str
    kind: str
    mark: str
    x: int
    y: int
    hidden: bool
    public_notes: str
    notes: NotRequired[str]


class MapView(TypedDict):
    strokes: list[StrokeView]
    places: list[PlaceView]


class PinView(TypedDict):
    x: int
    y: int


class FigureView(TypedDict):
    id: str
    name: str
    is_cat: bool
    hidden: bool
    pin: PinView | None


class WebLineView(TypedDict):
    """A bond's line has no `id`."""

    id: str | None
    start: str
    end: str
    words: str
    start_name: str
    end_name: str


class WebView(TypedDict):
    figures: list[FigureView]
    lines: list[WebLineView]


class DrawingView(TypedDict):
    """`photo` is the key of a picture that takes the place of `face`, or empty."""

    face: Face
    photo: str
    strokes: list[StrokeView]
    scars: int
    symbols: list[list[StrokeView]]


class WorldView(TypedDict):
    """`symbols` and `drawings` are keyed by the id of a cat or character."""

    prologue: PrologueView
    setting: dict[str, SettingEntryView]
    map: MapView
    web: WebView
    symbols: dict[str, list[StrokeView]]
    drawings: dict[str, DrawingView]
