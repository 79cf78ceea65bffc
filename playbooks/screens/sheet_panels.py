"""The regions of a sheet's panels."""

from playbooks.rules.cats import terms
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import INJURED, Playbook
from playbooks.rules.cats.recovery import BOXES_A_REST
from playbooks.rules.cats.talents import choices_of
from playbooks.screens.fields import only
from playbooks.screens.sheet_effects import SheetEffects
from sessions.engine import View
from sessions.engine.messages import msg, msg_in, sentences
from sessions.screens.regions import Region, cached_region

MOST_STAKES = 60

FIGHTING_GOALS = {
    # Translators: Force the opponent into another place.
    "position": msg_in("a goal in a fight", "Move them"),
    "injure": msg_in("a goal in a fight", "Injure"),
    "escape": msg_in("a goal in a fight", "Escape"),
    "frighten": msg_in("a goal in a fight", "Scare or shame"),
}
COUNTER_NAMES = {
    "pool": msg_in("gray-city", "Pool"),
    "held": msg_in("coins, on a small button", "Held"),
    "hidden": msg_in("coins, on a small button", "Hidden"),
    "scars": msg("Scars"),
}
AT_ZERO = msg("That is at zero already.")


def track_name(cat: View, track: str) -> str:
    return terms.track(track, cat["playbook"] in built_in())


def move(cat: View, playbook: Playbook, url: str) -> Region:
    """Asks for a stake or, after a toss, for where its heads go."""
    effects, next_move = SheetEffects(cat, playbook), cat["sheet"]["next_move"]
    if next_move:
        shown = only(next_move, "focus", "fighting_goals", "hunger", "hold")
        shown["effects"], inner = effects.toss(), _toss_regions(cat, playbook)
    else:
        shown, inner = _assign(cat, playbook) | {"effects": effects.assign()}, []
    inputs = {"id": cat["id"], "move": shown, "url": url}
    return Region("panel-move", "gray-city/sheet/move.html", inputs, inner)


def _toss_regions(cat: View, playbook: Playbook) -> list[Region]:
    choices = cat["sheet"]["next_move"] | {
        "goals": FIGHTING_GOALS,
        "signature": playbook.signature.name,
    }
    # It follows from the pool, which most taps change.
    most = choices.pop("most")
    stakes = (*range(min(most, MOST_STAKES)), most)
    inputs = {"move": choices}
    alpha = {"id": cat["id"], "alpha": cat["sheet"]["alpha"]}
    return [
        Region("toss-alpha", "gray-city/sheet/toss_alpha.html", alpha),
        Region("toss-choices", "gray-city/sheet/toss_choices.html", inputs),
        cached_region("stakes", "gray-city/sheet/stakes.html", stakes=stakes),
    ]


def _assign(cat: View, playbook: Playbook) -> View:
    toss, options = cat["last_toss"], cat["sheet"]["options"]
    empty = {track: boxes - cat["tracks"][track] for track, boxes in cat["boxes"].items()}
    # Which of the two options, if left empty, would end with both tracks full.
    filling = {"steady": empty[playbook.steady.track], "unscathed": empty[INJURED]}
    reachable = max(filling.values()) == 1 and (toss["harms_way"] or not filling["unscathed"])
    doomed = playbook.steady.effect == "no_human_help" and reachable
    return {
        "toss": toss,
        "options": options,
        "heads": range(min(toss["heads"], MOST_STAKES)),
        "tails": range(min(toss["tossed"] - toss["heads"], MOST_STAKES)),
        "fight": [FIGHTING_GOALS[goal] for goal in toss["fight"]],
        "doom": " ".join(option for option, left in filling.items() if left and doomed),
        "state": playbook.steady.state,
    }


def rest(cat: View, playbook: Playbook, *, keeps_surplus: bool) -> Region:
    marked, full = cat["tracks"], cat["sheet"]["full_pool"]
    pool = cached_region(
        "rest-pool",
        "gray-city/sheet/rest_pool.html",
        id=cat["id"],
        pool=cat["pool"],
        full=full,
        most=None if keeps_surplus else full,
        is_sick="sick" in cat["conditions"],
    )
    # The panel opens with all that a rest can erase, injuries first.
    healed = min(marked[INJURED], BOXES_A_REST)
    tracks = [
        cached_region(
            f"rest-boxes-{track}",
            "gray-city/sheet/rest_track.html",
            id=cat["id"],
            track=track,
            title=track_name(cat, track),
            marked=boxes,
            erase=healed if track == INJURED else min(boxes, BOXES_A_REST - healed),
            choices=range(BOXES_A_REST + 1),
        )
        for track, boxes in marked.items()
    ]
    inputs = {
        "id": cat["id"],
        "tracks": list(marked),
        "offered": cat["rest_offered"],
        "effects": SheetEffects(cat, playbook).rest(keeps_surplus=keeps_surplus),
    }
    return Region("panel-rest", "gray-city/sheet/rest.html", inputs, [pool, *tracks])


def prompts(cat: View, playbook: Playbook, talents: list[View]) -> Region:
    inputs = {
        **only(cat, "id", "dying"),
        "signature": playbook.signature,
        "steady": playbook.steady,
        "fates": cat["sheet"]["fates"],
        "prices": cat["sheet"]["spirit_prices"],
        "talents": [(it, _on_tails(playbook, it["slug"])) for it in talents if it["flips_coin"]],
    }
    return Region("panel-prompts", "gray-city/sheet/prompts.html", inputs)


def _on_tails(playbook: Playbook, slug: str) -> str:
    talent = next(talent for talent in playbook.talents if talent.slug == slug)
    prices = choices_of(talent, playbook.steady.track, playbook.slug in built_in())
    # Translators: The prices are sentences. The last is to mark a box, which the app has done.
    return msg("Tails. {prices}: that is done for you.", prices=sentences(*prices))


def pencil(cat: View, playbook: Playbook, seating: View) -> Region:
    counters = cat["sheet"]["counters"]
    inner = [
        cached_region(
            f"pencil-{counter}",
            "gray-city/sheet/pencil_counter.html",
            cat=cat["id"],
            counter=counter,
            label=COUNTER_NAMES[counter],
            value=cat[counter],
            why=AT_ZERO,
            why_not_less="" if cat[counter] else AT_ZERO,
            down=((counter, -1),),
            up=((counter, 1),),
        )
        for counter in counters
    ]
    identity = only(cat, "id", "name", "look", "portrait", "talents", "keys", "den")
    edit = {"cat": identity, "playbook": playbook, "url": seating["url"]}
    keeping = {"cat": only(cat, "id", "name", "seat", "lent_to", "player", "away"), **seating}
    inner.append(Region("pencil-edit", "gray-city/sheet/edit.html", edit))
    inner.append(Region("pencil-keeping", "gray-city/sheet/keeping.html", keeping))
    return Region("panel-pencil", "gray-city/sheet/pencil.html", {"counters": counters}, inner)
