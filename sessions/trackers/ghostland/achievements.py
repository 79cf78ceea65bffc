"""What the players achieve in the Activation phase, with the app's dice or without."""

from sessions.engine import Facts, Play, msg, msg_in, refuse_if

from . import reasons
from .command import (
    AttractionNumber,
    ParkCommand,
    PlayerNumber,
    check_level,
    find_attraction,
    find_player,
    take_turn,
)
from .state import Park
from .terms import place_facts

HAND_RESTORES = 5


def defeat(park: Park, attraction: int) -> None:
    refuse_if(reasons.why_not_defeat(park, attraction))
    park.attractions[attraction].ghost = None
    park.discard_dice_on(f"ghost-{attraction}")


def build(park: Park, attraction: int) -> None:
    refuse_if(reasons.why_not_build(park, attraction))
    park.attractions[attraction].generator = True
    park.discard_dice_on(f"generator-{attraction}")


def clear_event(park: Park, level: int) -> None:
    refuse_if(reasons.why_not_clear(park, level))
    park.events[level - 1].cleared = True
    park.discard_dice_on(f"event-{level}")


class Defeat(ParkCommand):
    """The ghost at an attraction, or Rex, is beaten. It spends no dice: `resolve` does."""

    says = msg("Defeated: {ghost} at {place}")
    label = msg("Defeat at {place}")

    attraction: AttractionNumber

    def act(self, play: Play[Park], park: Park) -> Facts:
        find_attraction(park, self.attraction)
        ghost = park.ghost_name(self.attraction)
        if not park.is_rex(self.attraction):
            play.depend_on("phase", "dice", f"attractions/{self.attraction}")
        defeat(park, self.attraction)
        return {"ghost": ghost, **place_facts(park, self.attraction)}


class Build(ParkCommand):
    """A generator is built at an attraction with no ghost."""

    says = msg("Generator {number} stands at {place}")
    label = msg("Build at {place}")

    attraction: AttractionNumber

    def act(self, play: Play[Park], park: Park) -> Facts:
        find_attraction(park, self.attraction)
        build(park, self.attraction)
        play.depend_on("phase", "dice", "events", f"attractions/{self.attraction}")
        return {"number": park.generators, **place_facts(park, self.attraction)}


class ClearEvent(ParkCommand):
    """The dice on Event 2 or Event 3 are complete."""

    says = msg("Event {level} is cleared")
    label = msg("Clear Event {level}")

    level: int

    def act(self, play: Play[Park], park: Park) -> Facts:
        check_level(self.level)
        clear_event(park, self.level)
        play.depend_on("phase", "dice", "events")
        return {"level": self.level}


class Heal(ParkCommand):
    """A player's Hand restores 5% of the guests, once for each player in a round."""

    says = msg("{player}’s Hand restored {restored}%, to {health}%")
    label = msg_in("ghostland", "{player}’s Hand")

    player: PlayerNumber

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = find_player(park, self.player)
        refuse_if(reasons.why_not_heal(park, self.player))
        if reasons.heals_with_a_die(park, self.player):
            take_turn(park, self.player)
            hand = next(die for die in park.pool(self.player) if die.face == "hand")
            hand.at, hand.banked = "discard", False
        else:
            play.depend_on("phase", "health", f"players/{self.player}")
        player.healed = True
        restored = park.change_health(HAND_RESTORES)
        return {"player": player.name, "restored": restored, "health": park.health}
