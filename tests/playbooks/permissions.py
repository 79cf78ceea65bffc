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


def mc_if_secret(attempt):
    return mc(attempt) or not (attempt.command.get("hidden") or attempt.command.get("notes"))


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


def owner_or_keeper(attempt):
    return host_or_mc(attempt) if anyone_if_ownerless(attempt) else owner(attempt)


def writer(attempt):
    return attempt.seat == attempt.state.record.journal[attempt.command["line"]].seat


def mc_if_to_others(attempt):
    to = set(attempt.command.get("to", [])) - {attempt.state.mc}
    return mc(attempt) or not (to or attempt.command.get("everyone"))


def sender_or_mc(attempt):
    """To those who cannot read it, a whisper does not exist."""
    letter = attempt.state.whispers[attempt.command["whisper"]]
    if not mc(attempt) and not letter.is_for(attempt.seat):
        return 404
    return mc(attempt) or attempt.seat == letter.sender


COMMANDS = {
    any_player: """create_cat import_cat pause resume add_topic pass_turn move_place journal
        remove_place add_line remove_line move_figure tidy_web""",
    host: "lend_offline_cat",
    host_or_mc: "hand_over_mc keep_surplus add_playbook remove_playbook",
    mc: """mc_notes give_me_one call_move withdraw_call offer_rest withdraw_rest settle settle_all
        create_character edit_character reveal_character hide_character injure_character
        remove_character reveal_place hide_place off_stage add_card edit_card move_card
        remove_card begin_card reveal_card""",
    mc_or_anyone_without_one: """new_scene end_evening begin_evening remove_topic begin_prologue
        skip_prologue seat_players edit_recap strike""",
    owner: "lend_cat give_up_cat",
    holder: """edit_cat cat_notes toss void_toss assign key ask unseal talent pay_spirits
        renew_talents end_possession bond faith follow_advice step_in answer_alpha rest
        decline_rest choose_fate retire adjust mark return_cat""",
    holder_or_mc: "condition away",
    anyone_if_ownerless: "adopt_cat",
    oneself_or_mc: "answer",
    mc_if_secret: "add_place edit_place",
    owner_or_keeper: "delete_cat",
    writer: "edit_journal remove_journal",
    mc_if_to_others: "whisper",
    sender_or_mc: "remove_whisper",
    artist: "draw wipe pick_face pick_photo",
    eraser: "erase",
}

PAGES = {
    "/learn/gray-city/": {"GET": anyone},
    "/learn/gray-city/practice/": {"GET": anyone},
    "/t/<code>/learn/": {"GET": any_seat},
    "/t/<code>/learn/practice/": {"GET": any_seat},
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
    "/t/<code>/playbooks/<slug:slug>.json": {"GET": any_player},
    "/t/<code>/playbooks/elsewhere": {"GET": any_player},
    "/t/<code>/playbooks/drafts": {"GET": any_player},
    "/t/<code>/playbooks/put-away": {"POST": any_player},
    "/t/<code>/playbook-editor/": {"GET": any_seat},
    "/t/<code>/playbook-editor/form": {"POST": any_player},
    "/t/<code>/playbook-editor/file": {"POST": any_player},
    "/t/<code>/playbook-editor/print": {"POST": any_player},
    "/t/<code>/read/cat": {"POST": any_player},
    "/t/<code>/read/playbook": {"POST": any_player},
}
BODIES = {"cat": TRAVELLER, "playbook": EXAMPLE}


def blanks(state):
    return {"cat_id": next(iter(state.cats)), "slug": "acrocat", "build": "any"}
