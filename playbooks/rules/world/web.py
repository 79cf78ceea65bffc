"""The web of relationships. A line is hidden while a character at either end is."""

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.world.figures import FigureCommand, about, figure_in, figures_for
from playbooks.rules.world.state import MOST_FIGURES, MOST_LINES, Coordinate, Spot, WebLine
from sessions.engine import AgainstTheRules, Facts, Name, NotFound, Play, Slug, Viewer, msg, plural


def lines_for(city: City, viewer: Viewer) -> dict[str, WebLine]:
    known = figures_for(city, viewer)
    lines = sorted(city.world.lines.items(), key=lambda pair: (pair[1].order, pair[0]))
    return {key: line for key, line in lines if line.start in known and line.end in known}


def _facts(play: Play[City], line: WebLine) -> Facts:
    start, end = figure_in(play, line.start), figure_in(play, line.end)
    names = {"start": start.name, "end": end.name, "words": line.words}
    return names | about({line.start: start, line.end: end})


class AddLine(FigureCommand):
    """Draws a labelled line in the web. `result.line` is its id."""

    start: Slug = Field(description="The id of a cat or character.")
    end: Slug
    words: Name = Field(description="The line's label, such as “owes a favour to”.")

    # Translators: {words} is typed, and joins two names: “Tom fears Rex”.
    says = msg("{who} drew a line: {start} {words} {end}")
    label = msg("Line from {start} to {end}")

    def apply(self, play: Play[City]) -> Facts:
        line = WebLine(start=self.start, end=self.end, words=self.words, order=play.version)
        facts = _facts(play, line)
        if self.start == self.end:
            raise AgainstTheRules(msg("A line joins two different cats or characters."))
        if len(play.state.world.lines) >= MOST_LINES:
            raise AgainstTheRules(
                plural(
                    "The web holds {count} line. Remove one first.",
                    "The web holds {count} lines. Remove one first.",
                    MOST_LINES,
                )
            )
        play.result["line"] = line_id = play.new_id()
        play.state.world.lines[line_id] = line
        return facts


class RemoveLine(FigureCommand):
    """Takes a line out of the web. A bond's line changes only with the bond."""

    line: Slug

    says = msg("{who} removed a line: {start} {words} {end}")
    label = msg("Remove a line")

    def apply(self, play: Play[City]) -> Facts:
        if self.line not in lines_for(play.state, play.seat.viewer):
            raise NotFound(msg("There is no such line in the web."))
        return _facts(play, play.state.world.lines.pop(self.line))


class MoveFigure(FigureCommand):
    """Moves a cat or character in the web, from 0 to 999 each way."""

    figure: Slug
    x: Coordinate
    y: Coordinate

    says = msg("{who} moved {name} in the web")
    label = msg("Move {name}")
    comes_in_runs = True

    def apply(self, play: Play[City]) -> Facts:
        figure, pins = figure_in(play, self.figure), play.state.world.pins
        if self.figure not in pins and len(pins) >= MOST_FIGURES:
            raise AgainstTheRules(msg("The web has no room for another. Tidy it first."))
        pins[self.figure] = Spot(x=self.x, y=self.y)
        play.depend_on(f"world/pins/{self.figure}")
        return {"name": figure.name, **about({self.figure: figure})}


class TidyWeb(FigureCommand):
    """Lets the web lay itself out again."""

    says = msg("{who} tidied the web")
    # Translators: “The web” is the diagram of relationships, here and elsewhere.
    label = msg("Tidy the web")

    def apply(self, play: Play[City]) -> Facts:
        play.depend_on()
        for figure_id in figures_for(play.state, play.seat.viewer):
            play.state.world.pins.pop(figure_id, None)
        return about({})
