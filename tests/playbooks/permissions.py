from tests.games.permissions import any_player, any_seat, anyone, host
from tests.playbooks.random_cats import EXAMPLE, TRAVELLER


def mc(attempt):
    return attempt.seat == attempt.state.mc


def host_or_mc(attempt):
    return host(attempt) or mc(attempt)


def mc_or_anyone_without_one(attempt):
    return mc(attempt) or attempt.state.mc is None


def owner(attempt):
    return attempt.seat == attempt.state.cats[attempt.command["cat"]].seat


def holder(attempt):
    """The cat's owner, or whoever has borrowed it."""
    return owner(attempt) or attempt.seat == attempt.state.cats[attempt.command["cat"]].lent_to


def holder_or_mc(attempt):
    return holder(attempt) or mc(attempt)


def anyone_if_ownerless(attempt):
    return attempt.state.cats[attempt.command["cat"]].seat is None


def oneself_or_mc(attempt):
    return attempt.command.get("seat") in (None, attempt.seat) or mc(attempt)


def mc_if_hidden(attempt):
    return mc(attempt) or not attempt.command.get("hidden")


def artist(attempt):
    """A cat is its holder's to draw. To a player, a hidden character does not exist."""
    on = attempt.command.get("on", "map").removeprefix("symbol-")
    if cat := attempt.state.cats.get(on):
        return attempt.seat in (cat.seat, cat.lent_to)
    character = attempt.state.story.characters.get(on)
    return 404 if character and not character.revealed and not mc(attempt) else True


def eraser(attempt):
    stroke = attempt.state.world.strokes[attempt.command["stroke"]]
    if artist(attempt) is not True or stroke.on.removeprefix("symbol-") in attempt.state.cats:
        return artist(attempt)
    return attempt.seat == stroke.seat or mc(attempt)


COMMANDS = {
    any_player: """create_cat import_cat pause resume add_topic pass_turn move_place edit_place
        remove_place add_line remove_line move_figure tidy_web""",
    host: "add_playbook remove_playbook lend_offline_cat",
    host_or_mc: "hand_over_mc keep_surplus",
    mc: """mc_notes give_me_one call_move withdraw_call offer_rest withdraw_rest settle settle_all
        create_character edit_character reveal_character hide_character injure_character
        remove_character reveal_place hide_place""",
    mc_or_anyone_without_one: """new_scene end_evening begin_evening remove_topic begin_prologue
        skip_prologue seat_players""",
    owner: "lend_cat give_up_cat",
    holder: """edit_cat cat_notes toss void_toss assign key ask unseal talent pay_spirits
        renew_talents end_possession bond faith follow_advice step_in answer_alpha rest
        decline_rest choose_fate retire adjust mark return_cat""",
    holder_or_mc: "condition away",
    anyone_if_ownerless: "adopt_cat",
    oneself_or_mc: "answer",
    mc_if_hidden: "add_place",
    artist: "draw wipe pick_face",
    eraser: "erase",
}

PAGES = {
    "/t/<code>/recap": {"GET": any_seat},
    "/t/<code>/chronicle/": {"GET": any_seat},
    "/t/<code>/chronicle.md": {"GET": any_seat},
    "/t/<code>/print/cat/<slug:cat_id>/": {"GET": any_seat},
    "/t/<code>/print/blank/": {"GET": any_seat},
    "/t/<code>/print/blank/<slug:slug>/": {"GET": any_seat},
    "/t/<code>/print/mc/": {"GET": any_seat},
    "/gray-city/example-playbook.json": {"GET": anyone},
    "/gray-city/lists/<slug:build>": {"GET": anyone},
    "/t/<code>/cats/<slug:cat_id>/export": {"GET": any_player},
    "/t/<code>/read/cat": {"POST": any_player},
    "/t/<code>/read/playbook": {"POST": any_player},
}
BODIES = {"cat": TRAVELLER, "playbook": EXAMPLE}


def blanks(state):
    return {"cat_id": next(iter(state.cats)), "slug": "acrocat", "build": "any"}
