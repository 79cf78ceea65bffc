"""The panels that ask which card an event is."""

from sessions.engine import View, msg

from . import Context


def event_panels(view: View) -> dict[int, Context]:
    """By level. Events 2 and 3 have a panel only once the group has named a card of their deck."""
    decks = {
        event["level"]: {
            "event": event,
            "title": msg("Event {level}", level=event["level"]),
            "known": [card for card in view["known_events"] if card["level"] == event["level"]],
        }
        for event in view["event_cards"]
    }
    return {level: deck for level, deck in decks.items() if level == 1 or deck["known"]}
