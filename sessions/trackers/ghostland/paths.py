"""Which attractions adjoin. The rulebook does not say, so the players do."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play, Reader, msg

from .command import AnyTimeCommand, AttractionNumber, find_attraction, log_line
from .state import Park
from .terms import place_facts, place_name, with_nouns


def adjoining(park: Park, attraction: int) -> list[int]:
    paths = park.settings.paths
    return sorted(end for ends in paths if attraction in ends for end in ends if end != attraction)


def why_not_walk(park: Park, start: int, end: int) -> str:
    """Every move is allowed until the first path is entered."""
    if not park.is_checked or not park.settings.paths or end in adjoining(park, start):
        return ""
    return msg(
        "{place} is not next to {other}.",
        place=place_name(park, end),
        other=place_name(park, start),
    )


class DescribePath(AnyTimeCommand):
    """Say whether two attractions adjoin. It is remembered, and `park_checks` holds moves to it."""

    label = msg("Path from {place}")

    attraction: AttractionNumber
    to: AttractionNumber
    adjoin: bool = Field(True, description="False takes the path away.")

    def act(self, play: Play[Park], park: Park) -> Facts:
        find_attraction(park, self.attraction)
        find_attraction(park, self.to)
        if self.attraction == self.to:
            raise AgainstTheRules(msg("A path joins two different attractions."))
        ends = sorted([self.attraction, self.to])
        others = [path for path in park.settings.paths if path != ends]
        park.settings.paths = sorted([*others, ends]) if self.adjoin else others
        play.depend_on("settings/paths")
        return {
            **place_facts(park, self.attraction),
            "other": place_facts(park, self.to),
            "adjoin": self.adjoin,
        }

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        facts = facts | {"other": with_nouns(facts["other"])["place"]}
        if facts["adjoin"]:
            return log_line(facts, msg("{place} is next to {other}"))
        return log_line(facts, msg("{place} is not next to {other}"))
