"""Each column's label in the editor, and the hint beneath it. A column with none is not edited."""

from sessions.engine import msg

Labels = dict[str, tuple[str, str]]

# Hidden fields.
_UNSEEN = ("", "")

PLAYBOOK: Labels = {
    "slug": _UNSEEN,
    "name": (msg("Name of the playbook"), msg("A kind of cat, such as Librarian or Thief.")),
    "blurb": (msg("Who is this cat?"), msg("Players read this when they pick a playbook.")),
    "portrait": (msg("Portrait"), ""),
    "look": (msg("How it looks"), msg("A hint for players who draw their cat.")),
    "names": (msg("Names to suggest"), msg("One on each line.")),
    "pool": (msg("Coins in the pool"), msg("At the start, and after a rest.")),
    "scars": (
        msg("Scars at the start"),
        msg("With one or more, each return from dying adds another."),
    ),
    "injured_boxes": (msg("INJURED boxes"), msg("A cat is dying once they are all marked.")),
    "prevail": (
        msg("Name of the option that succeeds"),
        msg("A head on it reaches the move’s goal."),
    ),
    "signature_name": (msg("Name of its special option"), ""),
    "signature_text": (msg("What a head there gains"), ""),
    "signature_effect": (msg("What the app does with those heads"), ""),
    "signature_questions": (msg("Questions that a held coin buys"), msg("One on each line.")),
    "signature_most": (msg("Most heads that it takes"), msg("Leave empty for any number.")),
    "signature_otherwise": (msg("What happens with no head there"), msg("Usually nothing.")),
    "steady_track": (msg("Name of the track"), msg("One word is best, such as WIRED or GRIM.")),
    "steady_boxes": (msg("Boxes on the track"), ""),
    "steady_name": (
        msg("Name of the option that avoids a mark"),
        msg("A move with no head on this option marks a box. The Bruiser’s is “I keep my cool”."),
    ),
    # Translators: A field follows, for a word such as “Panicked”.
    "steady_state": (msg("With every box marked, the cat is"), msg("A word or two.")),
    "steady_last_box": (msg("What the last box means"), ""),
    "steady_effect": (msg("What the app does then"), ""),
    "steady_lost": (
        msg("Where the cat ends up"),
        msg("It follows “You are”, such as “lost in the fog”."),
    ),
    "bond_name": (msg("What the other cat is called"), msg("Such as muse or rival.")),
    "bond_text": (msg("What it means for this cat"), ""),
    "bond_their_text": (msg("What it means for the other cat"), ""),
    "bond_effect": (msg("What the app does for the bond"), ""),
}

_RETURNS = (msg("The cat comes back"), msg("It erases one box. Otherwise it leaves the story."))
_HUMAN = (msg("It needs human help"), "")
_PICK: Labels = {
    "slug": _UNSEEN,
    "starred": (msg("Every cat of this playbook has it"), ""),
    "spirits": (msg("It deals with spirits"), msg("A Wet cat is warned.")),
    "radio": (
        msg("It uses the radio"),
        msg(
            "A last box that blocks the special option also stops the radio, as the Gremlin’s does."
        ),
    ),
}

FATE: Labels = {
    "slug": _UNSEEN,
    "name": (msg("What the dying cat chooses"), ""),
    "returns": _RETURNS,
    "human": _HUMAN,
}

TALENT: Labels = _PICK | {
    "name": (msg("Name of the talent"), ""),
    "text": (msg("What it lets the cat do"), ""),
    "effect": (msg("What the app does for it"), ""),
    "choices": (msg("Options to list"), msg("One on each line.")),
    "bonus": (msg("Bonus coins"), msg("The player ticks the talent to toss them in a move.")),
    "cost_coins": (msg("Cost in coins"), ""),
    "cost_boxes": (msg("Cost in boxes"), msg("They are marked on the playbook’s own track.")),
    "cost_hidden": (msg("Cost in hidden coins"), msg("The special option must hide coins.")),
    "needs": (msg("When it can be used"), ""),
    "pool": (msg("A pool of another size"), msg("Leave empty for the playbook’s own.")),
    "fate_slug": _UNSEEN,
    "fate_name": (msg("One more choice when dying"), msg("Leave empty for none.")),
    "fate_returns": _RETURNS,
    "fate_human": _HUMAN,
}

KEY: Labels = _PICK | {
    "name": (msg("Name of the key"), ""),
    "text": (msg("When it pays"), ""),
    "coins": (msg("Coins that it pays"), ""),
    "injures": (msg("INJURED boxes that it marks"), ""),
    "pays_at_injury": (
        # Translators: A field follows, for the number of a box.
        msg("Pays by itself at INJURED box"),
        msg("Such as 3 for the third. Leave empty for never."),
    ),
    # Translators: A list of choices follows.
    "pays_on_fate": (msg("Pays by itself when the dying cat chooses"), ""),
}

# What a talent's list is for, by its effect.
_QUESTION = (msg("The question for the MC"), msg("Only the first line is asked."))
_SERVICES = (msg("What the spirits can do"), msg("One on each line."))
CHOICES: Labels = {
    "asks_mc": _QUESTION,
    "once_a_scene": _QUESTION,
    "summons": _SERVICES,
    "more_summons": _SERVICES,
    "spirit_flip": (msg("The spirits’ prices"), msg("Two or more, one on each line.")),
    "den": (msg("Features that a den can have"), msg("Two or more, one on each line.")),
}
