"""An evening counts as one of a group's plays."""

from playbooks.rules.city import City
from sessions.engine import EndedPlay, Party, Result, Standing, msg

MC = "mc"


def evening_as_a_play(number: int, city: City, party: Party, before: City | None) -> EndedPlay:
    """Who came is known only as it ends, since ending it brings back whoever was away."""
    roles: dict[int | None, str] = {}
    if before:
        for _, cat in reversed(before.cats_in_order()):
            if cat.in_play:
                roles[cat.lent_to or cat.seat] = cat.playbook
        roles[before.mc] = MC
    players = [
        Standing(name=seat.name, role=roles[seat.id], rank=1, winner=False)
        for seat in party.players
        if seat.id in roles
    ]
    headline = msg("Evening {number}", number=number + 1)
    result = Result(headline, None, players=players, is_contest=False)
    return EndedPlay(result, city.story.evenings[number].day)
