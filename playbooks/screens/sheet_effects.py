"""The effects that a sheet's controls declare, so that the phone can show them at once.

A cat's values are named `CAT/pool`, `CAT/wet`, `CAT/boxes/injured` and so on.
"""

from playbooks.rules.cats.playbook import INJURED, Playbook
from sessions.engine import View
from sessions.engine.effects import Effect, effect, unknown
from sessions.engine.messages import msg


class SheetEffects:
    def __init__(self, cat: View, playbook: Playbook) -> None:
        self.cat, self.playbook = cat, playbook
        self.pool = self.name("pool")

    def name(self, value: str) -> str:
        return f"{self.cat['id']}/{value}"

    def boxes(self, track: str) -> str:
        return self.name(f"boxes/{track}")

    def key(self, shown: View) -> list[Effect]:
        key = next(key for key in self.playbook.keys if key.slug == shown["slug"])
        injuries = self._marks(INJURED, key.injures) if key.injures else []
        return [*self._needs(shown), effect(self.pool, by=key.coins), *injuries]

    def talent(self, shown: View) -> list[Effect]:
        talent = next(each for each in self.playbook.talents if each.slug == shown["slug"])
        steady, cost = self.boxes(self.playbook.steady.track), talent.cost
        changes = {
            self.pool: -cost.coins,
            self.name("hidden"): -cost.hidden,
            steady: cost.boxes,
            self.name(f"used/{talent.slug}"): int(talent.effect == "once_a_scene"),
        }
        chance = unknown(steady) if shown["flips_coin"] else []
        paid = [effect(name, by=change) for name, change in changes.items() if change]
        return [*self._needs(shown), *paid, *chance]

    def toss(self) -> list[Effect]:
        hunger = effect(self.pool, by=-1, least=0, when=self.name("hungry"))
        hold = [effect(self.pool, by=-1, least=0)] if self.cat["possessing"] else []
        stake = effect(self.pool, by=-1, per="@coins", least=0, why=msg("Too few coins."))
        return [hunger, *hold, stake]

    def assign(self) -> list[Effect]:
        options = {option["slug"]: option for option in self.cat["sheet"]["options"]}
        effects = self._marks(self.playbook.steady.track, 1, unless="@steady")
        if "unscathed" in options:
            effects += self._marks(INJURED, 1, unless="@unscathed")
        if kept := {"hold": "held", "hide": "hidden"}.get(self.playbook.signature.effect or ""):
            effects.append(effect(self.name(kept), by=1, per="@signature"))
            effects.append(effect(self.name(kept), by=int(options["signature"]["free"])))
        return effects

    def rest(self, *, keeps_surplus: bool) -> list[Effect]:
        full = self.cat["sheet"]["full_pool"]
        too_few = {"least": 0, "why": msg("There are not so many boxes to erase.")}
        return [
            effect(self.pool, least=full, unless=self.name("sick")),
            *([] if keeps_surplus else [effect(self.pool, most=full)]),
            *(
                effect(self.boxes(track), by=-1, per=f"@erase.{track}", **too_few)
                for track in self.playbook.tracks
            ),
            *(effect(self.name(f"used/{slug}"), to=0) for slug in self.cat["talents"]),
        ]

    def _needs(self, shown: View) -> list[Effect]:
        return [need | {"of": self.name(need["of"])} for need in shown["needs"]]

    def _marks(self, track: str, boxes: int, unless: str | None = None) -> list[Effect]:
        """With the keys that pay when play marks a certain INJURED box."""
        name, most = self.boxes(track), self.playbook.tracks[track]
        only = {"unless": unless} if unless else {}
        effects = [effect(name, by=boxes, most=most, **only)]
        for key in self.playbook.keys:
            if track == INJURED and key.pays_at_injury and key.slug in self.cat["keys"]:
                effects += [
                    effect(self.pool, by=key.coins, when=f"{name}={before}", **only)
                    for before in range(key.pays_at_injury - boxes, key.pays_at_injury)
                ]
        return effects
