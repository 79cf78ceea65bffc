"""Nouns that many of the cats' messages take as parameters."""

from playbooks.rules.cats.playbook import INJURED
from sessions.engine import Facts, msg_in, plural

# The built-in playbooks' tracks. Their fixtures hold only the slugs.
TRACKS = {
    # Translators: A track of boxes, in one short word: turning into a ghost.
    "fading": msg_in("gray-city", "FADING"),
    # Translators: A track of boxes, in one short word: wild with rage.
    "feral": msg_in("gray-city", "FERAL"),
    # Translators: A track of boxes, in one short word: dark powers gather.
    "grim": msg_in("gray-city", "GRIM"),
    # Translators: A track of boxes, in one short word: flustered and unkempt.
    "harried": msg_in("gray-city", "HARRIED"),
    # Translators: A track of boxes, in one short word: machines go out of control.
    "haywire": msg_in("gray-city", "HAYWIRE"),
    # Translators: A track of boxes, in one short word: the Catchers are closing in.
    "hunted": msg_in("gray-city", "HUNTED"),
    # Translators: A track of boxes, in one short word: overexcited, full of adrenaline.
    "wired": msg_in("gray-city", "WIRED"),
    # Translators: A track of boxes that every cat has, in one short word.
    INJURED: msg_in("gray-city", "INJURED"),
}
CONDITION_NAMES = {
    "hungry": msg_in("gray-city", "Hungry"),
    "wet": msg_in("gray-city", "Wet"),
    "sick": msg_in("gray-city", "Sick"),
}


def coins(count: int) -> str:
    return plural("{count} coin", "{count} coins", count)


def hidden_coins(count: int) -> str:
    return plural("{count} hidden coin", "{count} hidden coins", count)


def heads(count: int) -> str:
    # Translators: A coin that fell heads up.
    return plural("{count} head", "{count} heads", count)


def boxes(count: int, track_name: str) -> str:
    # Translators: A track is a row of boxes, with a label such as INJURED.
    return plural("{count} {track} box", "{count} {track} boxes", count, track=track_name)


def track(slug: str, built_in: bool) -> str:
    """A track's name is its slug in capitals, as the rulebook prints it."""
    is_ours = slug in TRACKS and (built_in or slug == INJURED)
    return TRACKS[slug] if is_ours else slug.upper()


def logged_track(facts: Facts, slug: str) -> str:
    return track(slug, facts.get("built_in", False))
