"""The four phases of a round."""

from sessions.engine import AgainstTheRules, Facts, Play, refuse_if
from sessions.engine.words import count, listed

from . import tolls
from .command import ParkCommand, PlayerNumber, find_player
from .reasons import outside
from .settings import GhostCard
from .state import EVENTS, HOUSE, LAST_ROUND, PHASES, Event, Park


class NextPhase(ParkCommand):
    """Go on to the next phase.

    Leaving `populate` takes the Populate kills. Entering `cleanup` reveals events and takes the
    ghosts' toll. Entering `populate` returns the dice and refills the attractions.
    """

    says = "{phase}"
    label = "On to {phase}"

    def act(self, park: Park, play: Play[Park]) -> Facts:
        facts: Facts = {}
        match park.phase:
            case "populate":
                facts["killed"] = -park.change_health(-tolls.total(tolls.populate_kills(park)))
            case "activation":
                facts = clean_up(park)
            case "cleanup":
                end_round(park)
                facts["arrived"] = populate(park)
        park.phase = PHASES[(PHASES.index(park.phase) + 1) % len(PHASES)]
        play.result.update(facts)
        return {"phase": park.phase.title(), "round": park.round, **facts}

    @classmethod
    def words(cls, facts: Facts) -> str:
        news = [f"Event {level} is revealed" for level in facts.get("revealed", [])]
        if EVENTS in facts.get("revealed", []):
            news.append("Rex arrives")
        if facts.get("arrived"):
            news.append(f"deal {count(facts['arrived'], 'new ghost')}")
        if facts.get("killed"):
            who = "ghosts kill" if facts["phase"] == "Cleanup" else "Populate cost"
            news.append(f"{who} {facts['killed']}%")
        return f"Round {facts['round']}, {facts['phase']}" + (f": {listed(news)}" if news else "")


def populate(park: Park) -> int:
    empty = [
        attraction
        for index, attraction in enumerate(park.attractions)
        if not (attraction.ghost or attraction.generator)
        and not (index == HOUSE and park.rex == "beaten")
    ]
    for attraction in empty:
        attraction.ghost = GhostCard()
    return len(empty)


def clean_up(park: Park) -> Facts:
    park.active = None
    for die in park.dice:
        # Last round's bank is over, and an unfinished generator keeps nothing.
        die.banked = False
        if die.at.startswith("generator"):
            die.at = "discard"
    revealed = tolls.events_due(park)
    for _ in revealed:
        reveal_event(park)
    park.last_cleanup = tolls.cleanup_kills(park)
    return {"revealed": revealed, "killed": -park.change_health(-tolls.total(park.last_cleanup))}


def reveal_event(park: Park) -> None:
    park.events.append(Event())
    if len(park.events) == EVENTS:
        park.discard_dice_on(f"ghost-{HOUSE}")
        park.attractions[HOUSE].ghost = park.rex_card()


def end_round(park: Park) -> None:
    if park.round == LAST_ROUND:
        raise AgainstTheRules(f"The tracker counts no further than round {LAST_ROUND}.")
    park.history.append(park.health)
    for die in park.dice:
        if die.at in ("pool", "discard") and not die.banked:
            die.at, die.holder, die.face = "pool", die.owner, None
        elif die.at == "aside":
            die.face = None
    for player in park.players:
        player.activated = player.healed = player.passed = False
        for item in player.items:
            item.used = False


class EndActivation(ParkCommand):
    """A player has finished their Activation."""

    says = "{player} has activated"
    label = "{player} has activated"

    player: PlayerNumber

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player = find_player(park, self.player)
        refuse_if(outside(park, "activation", "Characters activate"))
        if player.activated:
            raise AgainstTheRules(f"{player.name} has already activated this round.")
        park.set_activated(self.player, True)
        play.depend_on("phase", "active", f"players/{self.player}")
        return {"player": player.name}
