"""The commands and hooks of the MC's side of the game, for `GrayCity`."""

from itertools import pairwise

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.limits import check_count
from playbooks.rules.story import care, characters, duties, evenings, tools
from playbooks.rules.story.picked import title_text, trait_text
from playbooks.rules.story.state import (
    MOST_CHARACTERS,
    MOST_TOPICS,
    USUAL_CAPACITY,
    Character,
    Story,
)
from sessions.engine import Command, Party, View, Viewer, msg, once

COMMANDS: tuple[type[Command[City]], ...] = (
    tools.McNotes,
    tools.GiveMeOne,
    duties.CallMove,
    duties.WithdrawCall,
    duties.OfferRest,
    duties.WithdrawRest,
    duties.Settle,
    duties.SettleAll,
    characters.CreateCharacter,
    characters.EditCharacter,
    characters.RevealCharacter,
    characters.HideCharacter,
    characters.InjureCharacter,
    characters.OffStage,
    characters.RemoveCharacter,
    evenings.NewScene,
    evenings.EndEvening,
    evenings.BeginEvening,
    care.Pause,
    care.Resume,
    care.AddTopic,
    care.RemoveTopic,
)


def view(city: City, party: Party, viewer: Viewer) -> View:
    """Becomes `view.story`."""
    for_mc = is_mc(city, viewer)
    return _story(city.story, for_mc) | {"is_late": not for_mc and _is_late(city, viewer)}


@once
def _story(story: Story, for_mc: bool) -> View:
    cast = sorted(story.characters.items(), key=lambda pair: (pair[1].order, pair[0]))
    # Alphabetical, since the order in which they were added could show who wrote which.
    topics = sorted(story.topics.items(), key=lambda pair: (pair[1].text.casefold(), pair[0]))
    return {
        "evening": story.evening,
        "between_evenings": story.between_evenings,
        "evening_began": story.evening_began and story.evening_began.isoformat(),
        "evenings": [evening.model_dump(mode="json") for evening in story.evenings],
        "scene": story.scene,
        "scene_title": title_text(story.scene_title),
        "pause": story.pause,
        "topics": [{"id": topic_id, **topic.model_dump()} for topic_id, topic in topics],
        "characters": [
            _character(character_id, character, for_mc)
            for character_id, character in cast
            if for_mc or character.revealed
        ],
        "known": [character_id for character_id, character in cast if character.revealed],
        **({"notes": story.notes} if for_mc else {}),
    }


def _is_late(city: City, viewer: Viewer) -> bool:
    """Whether play has begun while this seat has no cat."""
    cats = city.cats.values()
    has_begun = any(cat.last_move for cat in cats) or bool(city.story.scene or city.story.evenings)
    return has_begun and not any(viewer.seat in cat.holders for cat in cats)


def _character(character_id: str, character: Character, for_mc: bool) -> View:
    shown = {
        "id": character_id,
        "name": character.name,
        "traits": [trait_text(trait) for trait in character.traits],
        "spirit": character.spirit,
        "injuries": character.injuries,
        "revealed": character.revealed,
        "off_stage": character.off_stage,
        "public_notes": character.public_notes,
    }
    if not for_mc:
        return shown
    private = character.model_dump(include={"notes", "want", "capacity"})
    return shown | private | {"hint": characters.injury_hint(character)}


def check(city: City, party: Party) -> None:
    story = city.story
    check_count(len(story.characters), MOST_CHARACTERS, msg("supporting characters"))
    check_count(len(story.topics), MOST_TOPICS, msg("topics"))
    for character in story.characters.values():
        if character.injuries > character.capacity:
            raise ValueError(msg("a supporting character has more injuries than its capacity"))
    if story.between_evenings and not story.evenings:
        raise ValueError(msg("the table is between evenings, but no evening has ended"))
    if any(one.last_version >= later.last_version for one, later in pairwise(story.evenings)):
        raise ValueError(msg("the evenings are out of order"))


def without_secrets(story: Story) -> Story:
    known = {
        character_id: character.model_copy(
            update={"notes": "", "want": "", "capacity": max(USUAL_CAPACITY, character.injuries)}
        )
        for character_id, character in story.characters.items()
        if character.revealed
    }
    return story.model_copy(update={"notes": "", "characters": known})
