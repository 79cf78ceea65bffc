"""The four phases of a round."""

from collections.abc import Iterator

from sessions.engine import AgainstTheRules, Facts, Play, Reader, msg, plural, refuse_if

from . import tolls
from .command import ParkCommand, PlayerNumber, find_player, log_line, with_ending
from .reasons import wrong_phase
from .settings import GhostCard
from .state import EVENTS, HOUSE, LAST_ROUND, PHASES, Event, Park


class NextPhase(ParkCommand):
    """Go on to the next phase.

    Leaving `populate` takes the Populate kills. Entering `cleanup` reveals events and takes the
    Cleanup kills. Entering `populate` returns the dice and refills the attractions.
    """

    label = msg("On to {phase}")

    def act(self, play: Play[Park], park: Park) -> Facts:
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
        return {"phase": park.phase, "round": park.round, **facts}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        if facts.get("revealed"):
            return with_ending(facts, *_cleanup_with_events(facts))
        if facts.get("arrived"):
            new_ghosts = plural(
                "Round {round}, Populate: deal {count} new ghost",
                "Round {round}, Populate: deal {count} new ghosts",
                facts["arrived"],
                round=facts["round"],
            )
            return with_ending(facts, new_ghosts)
        if not facts.get("killed"):
            return log_line(facts, msg("Round {round}, {phase}"))
        if facts["phase"] == "cleanup":
            return log_line(facts, msg("Round {round}, Cleanup: ghosts kill {killed}%"))
        return log_line(facts, msg("Round {round}, Rolling: Populate cost {killed}%"))


def _cleanup_with_events(facts: Facts) -> Iterator[str]:
    first, *others = facts["revealed"]
    yield msg(
        "Round {round}, Cleanup: Event {level} is revealed", round=facts["round"], level=first
    )
    yield from (msg("Event {level} is revealed", level=level) for level in others)
    if EVENTS in facts["revealed"]:
        yield msg("Rex arrives")
    if facts["killed"]:
        yield msg("Ghosts kill {killed}%", killed=facts["killed"])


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
        # A die is banked for one round only, and dice do not stay on an unfinished generator.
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
        raise AgainstTheRules(
            msg("The tracker counts no further than round {last}.", last=LAST_ROUND)
        )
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

    says = msg("{player} has activated")
    label = msg("{player} has activated")

    player: PlayerNumber

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = find_player(park, self.player)
        refuse_if(wrong_phase(park, "activate"))
        if player.activated:
            raise AgainstTheRules(msg("{name} has already activated this round.", name=player.name))
        park.set_activated(self.player, True)
        play.depend_on("phase", "active", f"players/{self.player}")
        return {"player": player.name}
