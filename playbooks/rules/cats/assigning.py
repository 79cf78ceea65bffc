"""The second half of a move: heads go on the four options, and each empty one has its price."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.cats import terms
from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet, added
from playbooks.rules.cats.state import MOST_COINS, Move, Outcome, Owed
from playbooks.rules.cats.tossing import FREE_OPTIONS, open_move
from playbooks.rules.city import City
from playbooks.rules.wording import playbook_text
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Play,
    Reader,
    filled,
    listed,
    msg,
    msg_in,
    sentences,
)
from sessions.engine.data import LINE_LENGTH

Heads = Annotated[int, Field(ge=0, le=10**6)]

LOST = msg_in("a cat that cannot be found", "lost")
# By the number of heads on `prevail`.
OUTCOMES = {
    0: msg("{name} gets a worse outcome"),
    1: msg("{name} succeeds"),
    2: msg("{name} succeeds and tells how"),
}


def option_names(sheet: Sheet) -> dict[str, str]:
    playbook = sheet.playbook
    return {
        "prevail": playbook.prevail,
        "signature": playbook.signature.name,
        "steady": playbook.steady.name,
        "unscathed": msg("I get out unscathed"),
    }


def last_box_effect(sheet: Sheet, move: Move) -> str | None:
    return sheet.playbook.steady.effect if move.last_box else None


def is_lost(sheet: Sheet) -> bool:
    """Whether the cat's last move lost it. That lasts until its next move or an erased box."""
    move = sheet.cat.last_move
    was_unguarded = move and move.last_box and move.outcome and not move.outcome.steady
    return bool(was_unguarded) and sheet.suffers("lost")


def where_lost(sheet: Sheet) -> str:
    return (sheet.playbook.steady.lost or LOST) if is_lost(sheet) else ""


def free_options(sheet: Sheet, move: Move) -> set[str]:
    effects = (talent.effect for talent in sheet.playbook.talents if talent.slug in move.talents)
    return {FREE_OPTIONS[effect] for effect in effects if effect and effect in FREE_OPTIONS}


def room(sheet: Sheet, move: Move) -> dict[str, int]:
    """The most heads that each option takes."""
    jammed = last_box_effect(sheet, move) == "jammed"
    most = {
        "prevail": 2,
        "signature": 0 if jammed else sheet.playbook.signature.most or MOST_COINS,
        "steady": 1,
        "unscathed": int(move.harms_way),
    }
    free = free_options(sheet, move)
    return {option: max(heads - (option in free), 0) for option, heads in most.items()}


def _too_many_heads(option: str, most: int) -> str:
    if not most:
        return msg("“{option}” takes no coin this move.", option=option)
    return msg(
        "“{option}” takes {coins} at most this move.", option=option, coins=terms.coins(most)
    )


class Assign(CatAction):
    """Put the heads on the sheet's four options, which ends the move. Spare heads are lost."""

    label = msg_in("gray-city", "Assign")
    depends_on = ("tracks", "bond", "faith", "focus")

    prevail: Heads = 0
    signature: Heads = 0
    steady: Heads = 0
    unscathed: Heads = 0

    def moment(self) -> list[str]:
        return [f"cats/{self.cat}/move"]

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat, move = sheet.cat, open_move(sheet)
        outcome = self._outcome(sheet, move)
        cat.move, cat.stepped_in = None, False
        cat.last_move = move.model_copy(update={"outcome": outcome})

        if outcome.prevail:
            deal_injuries(play, sheet, move)
        else:
            sheet.ask_mc(play, Owed(kind="worse_outcome", text=move.goal))
        _apply_signature(play, sheet, outcome.signature)

        unguarded = [] if outcome.steady else [sheet.steady]
        if move.harms_way and not outcome.unscathed:
            unguarded.append(INJURED)
        marked = [track for track in unguarded if not sheet.is_full(track)]
        paid = [key for track in marked for key in sheet.mark(track)]

        if last_box_effect(sheet, move) == "backlash":
            sheet.ask_mc(play, Owed(kind="backlash", text=", ".join(sheet.services)[:LINE_LENGTH]))
        lost = sheet.playbook.steady.lost if is_lost(sheet) else None
        if lost is not None:
            sheet.ask_mc(play, Owed(kind="lost", text=lost))
        return {
            "goal": move.goal,
            "prevail": outcome.prevail,
            "signature": outcome.signature,
            "option": sheet.playbook.signature.name,
            "marked": marked,
            "filled": [track for track in marked if sheet.is_full(track)],
            "paid": paid,
            "lost": lost,
        }

    def _outcome(self, sheet: Sheet, move: Move) -> Outcome:
        heads = {option: getattr(self, option) for option in Outcome.model_fields}
        if self.unscathed and not move.harms_way:
            raise AgainstTheRules(
                msg("This move is not in harm’s way, so there is no harm to avoid.")
            )
        for option, most in room(sheet, move).items():
            if heads[option] > most:
                raise AgainstTheRules(_too_many_heads(option_names(sheet)[option], most))
        if (total := sum(heads.values())) > move.heads:
            raise AgainstTheRules(
                msg(
                    "That is {coins}, and the toss showed {heads}.",
                    coins=terms.coins(total),
                    heads=terms.heads(move.heads),
                )
            )
        free = free_options(sheet, move)
        return Outcome(**{option: coins + (option in free) for option, coins in heads.items()})

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        name = facts["name"]
        events = [filled(OUTCOMES[facts["prevail"]], facts)]
        if heads := facts["signature"]:
            option = playbook_text(facts, facts["option"])
            events.append(
                # Translators: Heads is a bare number of coins.
                msg("{name} puts {heads} on “{option}”", name=name, heads=heads, option=option)
            )
        if boxes := listed(_marked_box(facts, track) for track in facts["marked"]):
            # Translators: A list of tracks (“INJURED”) or of “the last INJURED box”.
            events.append(msg("{name} marks {boxes}", name=name, boxes=boxes))
        for key in facts["paid"]:
            # Translators: A key is a way to earn coins, such as “Scrapper”.
            events.append(msg("{name} is paid by {key}", name=name, key=playbook_text(facts, key)))
        if facts["lost"]:
            events.append(
                # Translators: Such as “lost in the spirit lands”, with no subject.
                msg("{name} is {lost}", name=name, lost=playbook_text(facts, facts["lost"]))
            )
        elif facts["lost"] is not None:
            events.append(msg("{name} is lost", name=name))
        return sentences(*events)


def _marked_box(facts: Facts, track: str) -> str:
    name = terms.logged_track(facts, track)
    return msg("the last {track} box", track=name) if track in facts["filled"] else name


def deal_injuries(play: Play[City], sheet: Sheet, move: Move) -> None:
    if "injure" in move.fight:
        injuries = 1 + sheet.can("extra_injury")
        sheet.ask_mc(play, Owed(kind="injury", text=move.goal, injuries=injuries))


def _apply_signature(play: Play[City], sheet: Sheet, coins: int) -> None:
    cat = sheet.cat
    match sheet.playbook.signature.effect:
        case "hold":
            cat.held = added(cat.held, coins)
        case "hide":
            cat.hidden = added(cat.hidden, coins)
        case "alpha" if coins:
            cat.alpha = True
        case "wary" if coins:
            cat.wary = True
        case "focus" if coins:
            cat.focus = True
            for other in sheet.others():
                if sheet.has_bond_to(other, "shared_focus"):
                    other.cat.focus = True
                    play.depend_on(f"cats/{other.id}/focus")
        case "focus":
            sheet.ask_mc(play, Owed(kind="curiosity"))
