"""A cat together with its playbook: derived values, and the basic changes to coins and boxes."""

from collections.abc import Iterator

from playbooks.rules.access import cat_of
from playbooks.rules.cats import terms
from playbooks.rules.cats.playbook import INJURED, Fate, Key, Talent
from playbooks.rules.cats.state import MOST_COINS, Owed
from playbooks.rules.city import City
from playbooks.rules.wording import fixture_text, quoted
from sessions.engine import AgainstTheRules, Play, listed, msg

# Past this many prompts for the MC, a cat's oldest is dropped.
MOST_OWED = 30


class Sheet:
    def __init__(self, city: City, cat_id: str) -> None:
        self.city = city
        self.id = cat_id
        self.cat = cat_of(city, cat_id)
        self.playbook = city.playbook_of(self.cat)
        self.steady = self.playbook.steady.track
        self.is_built_in = self.cat.playbook not in city.homebrew

    def text(self, text: str) -> str:
        """For text that was copied from this cat's playbook, and stored in English."""
        return fixture_text(text, self.is_built_in)

    def track_name(self, track: str) -> str:
        return terms.track(track, self.is_built_in)

    @property
    def den(self) -> list[str]:
        return [self.text(feature) for feature in self.cat.den]

    @property
    def talents(self) -> list[Talent]:
        return [talent for talent in self.playbook.talents if talent.slug in self.cat.talents]

    @property
    def keys(self) -> list[Key]:
        return [key for key in self.playbook.keys if key.slug in self.cat.keys]

    def is_full(self, track: str) -> bool:
        return self.cat.tracks[track] == self.playbook.tracks[track]

    def suffers(self, effect: str) -> bool:
        """Whether the steady track is full, and this is what its last box does."""
        return self.playbook.steady.effect == effect and self.is_full(self.steady)

    @property
    def why_off_by_boxes(self) -> str:
        return msg(
            "Talents are off until a {track} box is erased.", track=self.track_name(self.steady)
        )

    @property
    def why_off_without_faith(self) -> str:
        bond = self.playbook.bond.name
        # Translators: The bond is “muse”, or a word that somebody typed.
        return msg("Talents are off without your {bond}’s faith.", bond=bond)

    @property
    def why_talents_are_off(self) -> str | None:
        if self.suffers("talents_off"):
            return self.why_off_by_boxes
        if self.playbook.bond.effect == "faith" and not self.cat.faith:
            return self.why_off_without_faith
        return None

    @property
    def working_talents(self) -> list[Talent]:
        return [] if self.why_talents_are_off else self.talents

    def can(self, effect: str) -> bool:
        return any(talent.effect == effect for talent in self.working_talents)

    @property
    def services(self) -> list[str]:
        """What summoned spirits can do."""
        summons = (talent for talent in self.talents if "summons" in (talent.effect or ""))
        return [choice for talent in summons for choice in talent.choices]

    @property
    def full_pool(self) -> int:
        pools = [talent.pool for talent in self.working_talents if talent.pool]
        return max(pools, default=self.playbook.pool)

    @property
    def fates(self) -> list[Fate]:
        fates = [*self.playbook.fates, *(each.fate for each in self.working_talents if each.fate)]
        return [fate for fate in fates if not (fate.human and self.suffers("no_human_help"))]

    def others(self) -> Iterator["Sheet"]:
        for cat_id, cat in self.city.cats_in_order():
            if cat_id != self.id and not cat.retired:
                yield Sheet(self.city, cat_id)

    def has_bond_to(self, other: "Sheet", effect: str) -> bool:
        """Whether this cat's bond has that effect, and is tied to the other."""
        return self.cat.bond == other.id and self.playbook.bond.effect == effect

    def named_by(self, effect: str) -> list["Sheet"]:
        return [other for other in self.others() if other.has_bond_to(self, effect)]

    def pay(self, coins: int) -> None:
        if coins > self.cat.pool:
            raise AgainstTheRules(
                msg(
                    "That takes {coins}, and {name} has {pool}.",
                    coins=terms.coins(coins),
                    name=self.cat.name,
                    pool=self.cat.pool,
                )
            )
        self.cat.pool -= coins

    def gain(self, coins: int) -> None:
        self.cat.pool = added(self.cat.pool, coins)

    def mark(self, track: str, boxes: int = 1) -> list[str]:
        """Marks boxes, up to the track's end. Returns the names of the keys that this made pay."""
        before = self.cat.tracks[track]
        after = self.cat.tracks[track] = min(before + boxes, self.playbook.tracks[track])
        if track != INJURED:
            return []
        paying = [key for key in self.keys if before < (key.pays_at_injury or 0) <= after]
        self.gain(sum(key.coins for key in paying))
        return [key.name for key in paying]

    def set_boxes(self, track: str, boxes: int) -> None:
        self.cat.tracks[track] = boxes
        haunts = (talent for talent in self.talents if talent.effect == "possession")
        if any(talent.needs == "last_box" for talent in haunts) and not self.is_full(self.steady):
            self.cat.possessing = False

    def require_track(self, track: str) -> None:
        if track not in self.playbook.tracks:
            raise AgainstTheRules(
                msg(
                    "{name} has no “{track}” track, only {tracks}.",
                    name=self.cat.name,
                    track=track,
                    tracks=listed(quoted(self.playbook.tracks)),
                )
            )

    def ask_mc(self, play: Play[City], owed: Owed) -> None:
        if play.state.mc is None:
            return
        waiting = self.cat.owed
        if len(waiting) >= MOST_OWED:
            del waiting[min(waiting, key=lambda owed_id: (waiting[owed_id].version, owed_id))]
        waiting[play.new_id()] = owed.model_copy(update={"version": play.version})


def added(have: int, more: int) -> int:
    if have + more > MOST_COINS:
        raise AgainstTheRules(msg("A sheet counts no higher than {most}.", most=MOST_COINS))
    return have + more
