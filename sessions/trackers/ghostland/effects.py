"""The predicted effect of each tap, which a phone shows before the server answers.

`toll` is the coming Cleanup's cost, `populate` what Populate costs, and `leaves` the health after
both. `site/N` says what stands at an attraction.
"""

from sessions.engine import View, msg
from sessions.engine.effects import Effect, effect, refusal, unknown

from .achievements import HAND_RESTORES
from .reasons import EVENT_2_BLOCKS
from .state import EVENTS, FULL_HEALTH, HOUSE, LAST_ROUND, PHASES

FOLLOWING = dict(zip(PHASES, [*PHASES[1:], PHASES[0]], strict=True))
PARK_IS_FULL = msg("The park is full.")
IN_ACTIVATION = refusal(msg("That is done in the Activation phase."), unless="phase=activation")
NOT_LOST = refusal(msg("The park is lost. Undo the last action to play on."), when="health=0")
# Only the server knows which dice buttons can be used after the tap.
DICE = effect("dice", unknown=True)


def site_of(attraction: View) -> str:
    if ghost := attraction["ghost"]:
        return "rex" if ghost["rex"] else "ghost"
    return "generator" if attraction["generator"] else "nothing"


def populate_kill(attraction: View) -> int:
    ghost = attraction["ghost"]
    return (ghost["kills"] or 0) if ghost and ghost["when"] == "populate" else 0


def health(change: int) -> list[Effect]:
    return [NOT_LOST, effect("health", by=change, least=0, most=FULL_HEALTH, moves={"leaves": 1})]


def heal(view: View, player: View) -> list[Effect]:
    once = msg("{name} has already used a Hand this round.", name=player["name"])
    needs_a_die = view["dice_on"] and player["why_not_heal"]
    return [
        IN_ACTIVATION,
        effect(f"healed/{player['number']}", by=1, most=1, why=once),
        refusal(PARK_IS_FULL, when=f"health={FULL_HEALTH}"),
        *(unknown("health", "leaves") if needs_a_die else health(HAND_RESTORES)),
        *([DICE] if view["dice_on"] else []),
    ]


def defeat(view: View, attraction: View) -> list[Effect]:
    lines = view["forecast"]["lines"] if view["forecast"] else []
    kills = next((it["percent"] for it in lines if it["attraction"] == attraction["number"]), None)
    site = f"site/{attraction['number']}"
    checks = [NOT_LOST, IN_ACTIVATION, refusal(msg("That ghost is gone."), when=f"{site}=nothing")]
    if attraction["number"] == HOUSE and view["generators"] >= EVENTS:
        return [*checks, *unknown(site, "toll", "leaves", "populate")]
    gone = effect(site, to="nothing")
    if not attraction["ghost"] or kills is None:
        return [*checks, gone, *unknown("toll", "leaves")]
    return [
        *checks,
        gone,
        effect("toll", by=-kills, moves={"leaves": -1}),
        effect("populate", by=-populate_kill(attraction), least=0),
    ]


def build(attraction: View) -> list[Effect]:
    site = f"site/{attraction['number']}"
    return [
        NOT_LOST,
        IN_ACTIVATION,
        refusal(EVENT_2_BLOCKS, when="barred"),
        effect(site, to="generator", unless="barred"),
        effect("generators", by=1),
        # Only the first generator's event leaves the toll as it is.
        *unknown("toll", "leaves", when="generators"),
    ]


def clear_event(level: int) -> list[Effect]:
    lifts = [effect("barred", to=0)] if level == 2 else []
    return [NOT_LOST, IN_ACTIVATION, *lifts, *unknown(f"event/{level}")]


def spends(view: View) -> list[Effect]:
    """What park checks add to Defeat, Build and Clear."""
    return [DICE] if view["park_checks"] else []


def resolve(view: View, target: View) -> list[Effect]:
    if target["on"] == "event":
        return [*clear_event(target["number"]), DICE]
    attraction = view["attractions"][target["number"]]
    return [*(defeat(view, attraction) if target["on"] == "ghost" else build(attraction)), DICE]


def next_phase(view: View) -> list[Effect]:
    return [
        NOT_LOST,
        effect("phase", at="phase", to=FOLLOWING),
        effect("health", by=-1, per="populate", least=0, when="phase=populate"),
        effect("health", by=-1, per="toll", least=0, when="phase=activation"),
        *_events_revealed(view),
        *_new_round(view),
        *([DICE] if view["dice_on"] else []),
    ]


def _events_revealed(view: View) -> list[Effect]:
    revealed, now = len(view["events"]), "phase=activation"
    names = {2: ["barred"], EVENTS: [f"site/{HOUSE}", "populate"]}
    return [
        each
        for built in range(max(revealed + 1, 2), len(view["attractions"]))
        for level in names
        if revealed < level <= built
        for each in unknown(*names[level], when=f"{now} generators={built}")
    ]


def _new_round(view: View) -> list[Effect]:
    now = "phase=cleanup"
    sites = [
        f"site/{each['number']}"
        for each in view["attractions"]
        if each["number"] != HOUSE or view["rex"] == "waiting"
    ]
    return [
        effect("round", by=1, most=LAST_ROUND, when=now),
        *(effect(f"healed/{player['number']}", to=0, when=now) for player in view["players"]),
        *(effect(site, to="ghost", when=f"{now} {site}=nothing") for site in sites),
        *unknown("toll", "leaves", when=now),
    ]
