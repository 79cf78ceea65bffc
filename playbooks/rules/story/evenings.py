"""Scenes and evenings. Everything on a sheet carries over from one evening to the next."""

from datetime import timedelta

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.story.command import McOrAnyoneCommand
from playbooks.rules.story.state import MOST_EVENINGS, MOST_SCENES, Evening
from sessions.engine import AgainstTheRules, Facts, Line, Play

MINUTES_IN_A_DAY = 24 * 60


def _renew_talents(city: City) -> None:
    for cat in city.cats.values():
        cat.used_this_scene = []


class NewScene(McOrAnyoneCommand):
    """Begin a scene, which renews once-a-scene talents. Everyone sees its title."""

    says = "{heading}"
    label = "New scene"

    title: Line = ""

    def apply(self, play: Play[City]) -> Facts:
        story = play.state.story
        if story.scene >= MOST_SCENES:
            raise AgainstTheRules("This evening has had all the scenes that it can hold.")
        story.scene += 1
        story.scene_title = self.title
        _renew_talents(play.state)
        play.depend_on("story/between_evenings", "story/scene_title")
        heading = f"Scene {story.scene}" + (self.title and f": {self.title}")
        return {"heading": heading, "title": self.title}


class EndEvening(McOrAnyoneCommand):
    """End the evening. It becomes a chapter of the chronicle, and every phone gets its recap."""

    says = "{who} ended evening {number}"
    label = "End the evening"

    title: Line = Field("", description="The chapter's title.")
    utc_offset: int = Field(
        0,
        gt=-MINUTES_IN_A_DAY,
        lt=MINUTES_IN_A_DAY,
        description="Minutes that the table's clocks are ahead of UTC, for the chapter's date.",
    )

    def apply(self, play: Play[City]) -> Facts:
        story = play.state.story
        if story.between_evenings:
            raise AgainstTheRules("The evening has already ended.")
        if len(story.evenings) >= MOST_EVENINGS:
            raise AgainstTheRules(f"A chronicle holds {MOST_EVENINGS:,} evenings.")
        day = (play.now + timedelta(minutes=self.utc_offset)).date()
        # An imported file may claim that an evening ended at a version still to come.
        last = max([play.version, *(each.last_version + 1 for each in story.evenings[-1:])])
        story.evenings.append(Evening(title=self.title, day=day, last_version=last))
        story.between_evenings = True
        return {"number": story.evening}


class BeginEvening(McOrAnyoneCommand):
    """Begin the next evening, with a recap of the last on every phone."""

    says = "{who} began evening {number}"
    label = "Begin the evening"

    def apply(self, play: Play[City]) -> Facts:
        story = play.state.story
        if not story.between_evenings:
            raise AgainstTheRules(f"Evening {story.evening} is still under way. End it first.")
        story.between_evenings = False
        story.evening_began = play.now
        story.scene, story.scene_title = 0, ""
        _renew_talents(play.state)
        play.depend_on("story/scene", "story/scene_title")
        return {"number": story.evening}
