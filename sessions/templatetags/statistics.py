"""Numbers and pictures for the statistics. The CSP forbids inline styles, so bars are SVG."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django import template
from django.template.defaultfilters import floatformat
from django.utils.formats import date_format
from django.utils.safestring import SafeString

from sessions.engine.direction import isolate
from sessions.engine.messages import listed, msg, msg_in, plural
from sessions.screens.results import game_title
from sessions.statistics.figures import DayPlays, PersonTally, Rivalry, Who
from sessions.statistics.wins import rounded

MOST_BEADS = 60
MOST_NAMED = 3
ROWS_IN_A_STEP = 40

register = template.Library()


@dataclass(frozen=True)
class Fold:
    rows: Sequence[object]
    # Those that the last tap on “Show more” added. The page opens at them.
    added: Sequence[object]
    # The address of the same page with more rows, if there are more.
    more: str = ""


@register.filter
def figure(number: float, most_places: int = 2) -> str:
    """With grouped digits, and no zeros at the end of a fraction."""
    if abs(number) < 1000 and number == int(number):
        text = str(int(number))
    else:
        scaled = floatformat(number, f"{most_places}u")
        places = len(scaled.partition(".")[2].rstrip("0"))
        text = floatformat(number, f"{min(places, most_places)}g")
    return text.replace("-", "−")


@register.filter
def percentage(number: int) -> str:
    return msg("{number}%", number=number)


@register.filter
def in_plays(count: int) -> str:
    # Translators: Follows a length of time: “5 hours in 7 plays”.
    return plural("in {count:,} play", "in {count:,} plays", count)


@register.filter
def hours(minutes: int) -> int:
    return rounded(minutes, 60)


@register.filter
def most(items: Iterable[object], name: str) -> int:
    return max((getattr(item, name) for item in items), default=0)


@register.simple_tag(takes_context=True)
def fold(context: template.Context, rows: Sequence[object], shown: int, name: object) -> Fold:
    """`?more=NAME.N` asks for that list to be longer by N steps."""
    query = context["query"].copy()
    asked, _, digits = query.get("more", "").partition(".")
    steps = int(digits[:3]) if asked == str(name) and digits.isdecimal() else 0
    shown += steps * ROWS_IN_A_STEP
    seen = shown - ROWS_IN_A_STEP if steps else shown + 1
    # A single row is not worth a tap.
    if len(rows) <= shown + 1:
        return Fold(rows[:seen], rows[seen:])
    query["more"] = f"{name}.{steps + 1}"
    rows = rows[:shown]
    return Fold(rows[:seen], rows[seen:], f"?{query.urlencode()}#more-{name}")


@register.filter
def people(tallies: Iterable[PersonTally]) -> list[Who]:
    return [tally.person for tally in tallies]


@register.filter
def names(people: Iterable[Who]) -> str:
    return str(listed(isolate(who.name) for who in people))


@register.filter
def first_few(tied: Sequence[object]) -> Sequence[object]:
    return tied[:MOST_NAMED]


@register.filter
def how_many_more(tied: Sequence[object]) -> int:
    return max(len(tied) - MOST_NAMED, 0)


@register.filter
def few_named(tied: Sequence[str]) -> str:
    named = tied[:MOST_NAMED]
    if more := how_many_more(tied):
        return str(
            plural("{names} and {count} more", "{names} and {count} more", more, names=tuple(named))
        )
    return str(listed(named))


@register.filter
def dates(days: Iterable[DayPlays]) -> list[str]:
    return [date_format(it.day, str(msg_in("date format", "j F"))) for it in days]


@register.filter
def game_titles(titles: Iterable[str]) -> list[str]:
    return [isolate(game_title(title)) for title in titles]


def _share(part: int, whole: int) -> str:
    return f"{100 * part / whole if whole else 0:.1f}%"


def _svg(kind: str, shapes: str) -> SafeString:
    return SafeString(f'<svg class="{kind}" aria-hidden="true">{shapes}</svg>')


@register.simple_tag
def meter(part: int, whole: int, longest: int = 0) -> SafeString:
    """A bar for `whole`, filled as far as `part`. One for `longest` would fill the row."""
    scale = longest or whole
    return _svg(
        "meter",
        f'<rect class="rest" width="{_share(whole, scale)}" height="100%" rx="4"/>'
        f'<rect width="{_share(part, scale)}" height="100%" rx="4"/>',
    )


@register.simple_tag
def column(count: int, tallest: int) -> SafeString:
    top, height = _share(tallest - count, tallest), _share(count, tallest)
    return _svg("pillar", f'<rect y="{top}" width="100%" height="{height}" rx="3"/>')


@register.simple_tag
def tug(rivalry: Rivalry) -> SafeString:
    """Two people's shares of their meetings."""
    meetings = rivalry.ahead + rivalry.behind
    left, right = _share(rivalry.ahead, meetings), _share(rivalry.behind, meetings)
    return _svg(
        "meter",
        f'<rect class="colour-{rivalry.person.colour:d}" width="{left}" height="100%"/>'
        f'<rect class="colour-{rivalry.other.colour:d}" x="{left}" width="{right}" height="100%"/>'
        f'<line x1="{left}" x2="{left}" y2="100%"/>',
    )


@register.simple_tag
def beads(count: int) -> SafeString:
    dots = "<i></i>" * min(count, MOST_BEADS)
    return SafeString(f'<span class="beads" aria-hidden="true">{dots}</span>')
