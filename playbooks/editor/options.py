"""Every fixed choice of the file format in plain words: its name, and what it means."""

from typing import get_args

from playbooks.rules.cats.playbook import Portrait
from playbooks.rules.world.faces import FACE_NAMES
from sessions.engine import msg

Options = dict[str, tuple[str, str]]

_NOTHING: Options = {"": (msg("Nothing"), msg("The sheet shows your words, and you play them."))}

SIGNATURE: Options = _NOTHING | {
    "hold": (
        # Translators: The app does this with the heads, as with the options that follow.
        msg("Holds them for questions"),
        msg("Each held coin later buys one question, as with the Dandy’s “I read the room”."),
    ),
    "hide": (
        msg("Hides them for later"),
        msg(
            "Talents can cost hidden coins. Once a game, they can all go to the pool. "
            "The Magus does this."
        ),
    ),
    "alpha": (
        msg("Makes other cats ask before moving"),
        msg(
            "Until its next move, the others need its permission to move, or become its enemy. "
            "The Bruiser’s “I’m the alpha” does this."
        ),
    ),
    "focus": (
        msg("Adds a coin to the next move"),
        msg("With no head there, the MC is asked where curiosity leads."),
    ),
    "wary": (msg("Prepares the next move"), msg("That move opens with Prepared ticked.")),
}

STEADY: Options = _NOTHING | {
    "always_in_harm": (msg("Puts every move in harm’s way"), ""),
    "no_human_help": (
        msg("Rules out human help"),
        msg("When dying, the cat cannot pick a choice that needs humans."),
    ),
    "talents_off": (msg("Turns talents off"), msg("They are back once a box is erased.")),
    "jammed": (
        msg("Blocks the special option"),
        msg(
            "No head can go on it, and talents that use the radio stop working. "
            "A Gremlin with a full HAYWIRE track cannot pick “I stay focused”."
        ),
    ),
    "backlash": (
        msg("Turns spirits against the cat"),
        msg("Each move prompts the MC, with whatever the cat’s summoned spirits can do."),
    ),
    "lost": (
        msg("Risks losing the cat"),
        msg(
            "A move that would mark a box takes the cat where you say instead. "
            "The Shadow ends up lost in the spirit lands."
        ),
    ),
}

BOND: Options = _NOTHING | {
    "faith": (
        msg("Talents need the other cat’s faith"),
        msg(
            "A switch on the sheet turns the talents off while that faith is lost, "
            "as with the Acrocat’s muse."
        ),
    ),
    "step_in": (
        msg("Lets either cat take over"),
        msg("When one fails a move, the other can pay 2 coins to get it done."),
    ),
    "suggestion": (
        msg("Rewards a suggested move"),
        msg("The other cat tosses a bonus coin on a move that this one suggests."),
    ),
    "shared_focus": (
        msg("Shares the next move’s coin"),
        msg("If the special option adds a coin to the next move, the other cat gets one too."),
    ),
    "advice": (
        msg("Pays for taking advice"),
        msg("The other cat gets a button that gains a coin."),
    ),
}

TALENT: Options = {
    "": (msg("Nothing more"), ""),
    "free_success": (
        msg("Gives a free success"),
        msg("Ticked for a move, it puts a free head on the option that succeeds."),
    ),
    "free_signature": (
        msg("Gives a free head on the special option"),
        msg("Ticked for a move, it puts a free head there. Escaping a fight ticks it."),
    ),
    "bonus_per_scar": (
        msg("Gives its bonus for each scar"),
        msg("Set its bonus coins below, and give the playbook a scar to start with."),
    ),
    "two_fighting_goals": (msg("Allows two goals in a fight"), ""),
    "extra_injury": (msg("Causes one more injury"), msg("In a fight to injure, when it is won.")),
    "asks_mc": (msg("Asks the MC a question"), ""),
    "once_a_scene": (msg("Works once a scene"), msg("It can also ask the MC a question.")),
    "summons": (msg("Summons spirits"), ""),
    "more_summons": (
        msg("Adds to what spirits can do"),
        msg(
            "It lengthens the list of a talent that summons spirits. "
            "The Magus’s Void discipline does this for Void summons."
        ),
    ),
    "possession": (
        msg("Possesses someone"),
        msg(
            "Staying in control takes a coin before each toss, until the cat lets go. "
            "The Shadow’s Haunt does this."
        ),
    ),
    "spirit_flip": (
        msg("Flips a coin for a price"),
        msg(
            "Heads costs one price, and tails all. Marking a box is always one of them. "
            "The Shadow’s Ghost talker does this."
        ),
    ),
    "den": (msg("Gives the cat a den"), msg("The player picks two features. It goes on the map.")),
}

NEEDS: Options = {
    "": (msg("At any time"), ""),
    "marked_box": (msg("With a box marked on the track"), ""),
    "last_box": (msg("With the track full"), ""),
    "hidden_coin": (msg("While a coin is hidden"), ""),
}

PORTRAITS: Options = {
    face: (FACE_NAMES[face], "")
    for face in sorted(get_args(Portrait), key=lambda face: face != "stray")
}

BY_COLUMN = {
    "portrait": PORTRAITS,
    "signature_effect": SIGNATURE,
    "steady_effect": STEADY,
    "bond_effect": BOND,
    "effect": TALENT,
    "needs": NEEDS,
}
