"""Scenes and evenings. Everything on a sheet carries over from one evening to the next."""

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.story.command import McOrAnyoneCommand
from playbooks.rules.story.picked import title_text
from playbooks.rules.story.state import MOST_EVENINGS, MOST_SCENES, Evening
from sessions.engine import AgainstTheRules, Facts, Line, Play, Reader, msg
from sessions.engine.days import UtcOffset, local_day


def _renew_talents(city: City) -> None:
    for cat in city.cats.values():
        cat.used_this_scene = []


def _begin_evening(play: Play[City]) -> None:
    story = play.state.story
    story.between_evenings = False
    story.evening_began = play.now
    story.scene, story.scene_title = 0, ""


def begin_scene(play: Play[City], title: str) -> Facts:
    story = play.state.story
    if story.between_evenings:
        _begin_evening(play)
    if story.scene >= MOST_SCENES:
        raise AgainstTheRules(msg("This evening has had all the scenes that it can hold."))
    story.scene += 1
    story.scene_title = title
    _renew_talents(play.state)
    play.depend_on("story/between_evenings", "story/scene_title")
    return {"number": story.scene, "title": title}


class NewScene(McOrAnyoneCommand):
    """Begin a scene, which renews once-a-scene talents. Everyone sees its title. Between
    evenings, it begins the next evening too."""

    label = msg("New scene")

    title: Line = ""

    def apply(self, play: Play[City]) -> Facts:
        return begin_scene(play, self.title)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if title := title_text(facts["title"]):
            return msg("Scene {number}: {title}", number=facts["number"], title=title)
        return msg("Scene {number}", number=facts["number"])


class EndEvening(McOrAnyoneCommand):
    """End the evening. It becomes a chapter of the chronicle, and every phone gets its recap.
    Cats that were away are no longer."""

    says = msg("{who} ended evening {number}")
    label = msg("End the evening")

    title: Line = Field("", description="The chapter's title.")
    utc_offset: UtcOffset = 0

    def apply(self, play: Play[City]) -> Facts:
        story = play.state.story
        if story.between_evenings:
            raise AgainstTheRules(msg("The evening has already ended."))
        if len(story.evenings) >= MOST_EVENINGS:
            raise AgainstTheRules(msg("A chronicle holds {most:,} evenings.", most=MOST_EVENINGS))
        day = local_day(play.now, self.utc_offset)
        # An imported file may claim that an evening ended at a version still to come.
        last = max([play.version, *(each.last_version + 1 for each in story.evenings[-1:])])
        story.evenings.append(Evening(title=self.title, day=day, last_version=last))
        story.between_evenings = True
        away = play.state.cats_away()
        for cat in away:
            cat.away = False
        return {"number": story.evening, "names": [cat.name for cat in away]}


class BeginEvening(McOrAnyoneCommand):
    """Begin the next evening, with a recap of the last on every phone."""

    says = msg("{who} began evening {number}")
    label = msg("Begin the evening")

    def apply(self, play: Play[City]) -> Facts:
        story = play.state.story
        if not story.between_evenings:
            raise AgainstTheRules(
                msg("Evening {number} is still under way. End it first.", number=story.evening)
            )
        _begin_evening(play)
        _renew_talents(play.state)
        play.depend_on("story/scene", "story/scene_title")
        return {"number": story.evening}
