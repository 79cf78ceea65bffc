"""How a finished game came out."""

from sessions.engine import Chart, Result, Standing, listed, msg, msg_in, plural

from .state import FULL_HEALTH, Park
from .terms import MODE_NAMES


def result_of(park: Park) -> Result | None:
    if park.outcome is None:
        return None
    won = park.outcome == "won"
    # From the settings, since `park.players` has a solo player twice.
    names, mode = park.settings.players, MODE_NAMES[park.settings.mode]
    standings = [Standing(name=name, rank=1, winner=won) for name in names]
    if won:
        headline = msg("{players} saved Ghostland on {mode}", players=listed(names), mode=mode)
        return Result(
            headline, _chart(park), _how_it_was_won(park), standings, mode=park.settings.mode
        )
    headline = msg("The ghosts took Ghostland on {mode}", mode=mode)
    detail = plural(
        "{players} held out for {count} round.",
        "{players} held out for {count} rounds.",
        park.round,
        players=listed(names),
    )
    return Result(headline, _chart(park), detail, standings, mode=park.settings.mode)


def _chart(park: Park) -> Chart:
    labels = [msg_in("ghostland", "Start"), *(str(number) for number in range(1, park.round + 1))]
    health = [FULL_HEALTH, *park.history, park.health]
    return Chart(msg("Park health, round by round"), labels, {msg("Guests alive, %"): health})


def _how_it_was_won(park: Park) -> str:
    if park.rex_fell_in is None:
        return plural(
            "The park was saved after {count} round.",
            "The park was saved after {count} rounds.",
            park.round,
        )
    if park.rex_fell_in == park.round:
        return plural(
            "Rex Garrote fell after {count} round.",
            "Rex Garrote fell after {count} rounds.",
            park.round,
        )
    return msg(
        "Rex Garrote fell in round {fell}, and the park was saved in round {saved}.",
        fell=park.rex_fell_in,
        saved=park.round,
    )
