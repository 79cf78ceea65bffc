"""What a screen reader says of a ghost on the board, and of the ghosts that a player has left."""

from functools import lru_cache

from sessions.engine import filled, msg, plural

OWN_GHOSTS = {
    None: msg("your ghost"),
    "blue": msg("your blue ghost"),
    "red": msg("your red ghost"),
}
OTHERS_GHOSTS = {
    None: msg("{name}’s ghost"),
    "blue": msg("{name}’s blue ghost"),
    "red": msg("{name}’s red ghost"),
}
GUESSED = {"blue": msg("{ghost} (guessed blue)"), "red": msg("{ghost} (guessed red)")}


# Typed, since a player may be called "North", which as a message is translated.
@lru_cache(maxsize=1024, typed=True)
def ghost_label(owner: str | None, colour: str | None = None, guess: str = "") -> str:
    """`owner` is None for the viewer's own ghost, and `colour` where it is hidden."""
    ghost = OWN_GHOSTS[colour] if owner is None else filled(OTHERS_GHOSTS[colour], {"name": owner})
    return filled(GUESSED[guess], {"ghost": ghost}) if guess else ghost


@lru_cache(maxsize=16)
def left_label(colour: str, left: int) -> str:
    if colour == "blue":
        # Translators: Blue ghosts that remain.
        return plural("{count} blue left", "{count} blue left", left)
    # Translators: Red ghosts that remain.
    return plural("{count} red left", "{count} red left", left)
