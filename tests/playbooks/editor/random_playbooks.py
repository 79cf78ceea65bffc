"""Valid playbooks that use every field, with awkward slugs and texts."""

from typing import get_args

from playbooks.rules.cats import playbook as rules

SLUGS = ["0", "a__b-", "x" * 60, "9-lives", "none", "on", "fates-0", "talents-1", "keys", "injured"]
SLUGS += ["a", "b", "c", "d", "e", "f", "g", "h"]
NAMES = ["Smith, Jr.", "Мурка", "猫", "שלום 12", "<b>&amp;\"'", "🐈‍⬛", "é" * 60, "0", "on", "The"]
LINES = [*NAMES, "One, two; three?", "🐈" * 300]
TEXTS = [*LINES, "", " ", "\nOpens with a break", "Two\n\nparts\n", "\tTab  ", "a\nb" * 333 + "c"]


def values_of(model, field):
    return [None, *get_args(get_args(model.model_fields[field].annotation)[0])]


def random_playbook(random):
    pick = random.choice

    def flag():
        return random.random() < 0.3

    def some(items, most):
        return random.choices(items, k=pick([0, 2, most]))

    def few():
        return pick([0, 0, 1, 20])

    def fate():
        return {"slug": fate_slugs.pop(), "name": pick(NAMES), "returns": flag(), "human": flag()}

    def entries(least):
        return [
            {
                "slug": slug,
                "name": pick(NAMES),
                "text": pick(TEXTS),
                "spirits": flag(),
                "radio": flag(),
            }
            for slug in random.sample(SLUGS, pick([least, 3, 4, 12]))
        ]

    fate_slugs, boxes = random.sample(SLUGS, 18), random.randint(1, 8)
    fates = [fate() for _ in range(random.randint(1, 6))]
    pick(fates)["human"] = False
    talents, keys = entries(1), entries(2)
    for talent in talents:
        effect = pick(values_of(rules.Talent, "effect"))
        talent |= {
            "starred": flag(),
            "cost": {"coins": few(), "hidden": few(), "boxes": few()},
            "needs": pick(values_of(rules.Talent, "needs")),
            "bonus": few(),
            "pool": pick([None, 1, 99]),
            "fate": fate() if flag() else None,
            "effect": effect,
            "choices": random.sample(LINES, 3)
            if effect in ("den", "spirit_flip")
            else some(LINES, 12),
        }
    pick(talents)["starred"] = False
    all_fates = [*fates, *(talent["fate"] for talent in talents if talent["fate"])]
    for at, key in enumerate(keys):
        key |= {
            "starred": at < 2 and flag(),
            "coins": few(),
            "injures": few(),
            "pays_at_injury": pick([None, 1, boxes]),
            "pays_on_fate": pick([None, pick(all_fates)["slug"]]),
        }
    file = {
        "format": "gray-city-playbook",
        "slug": pick(SLUGS[:8]),
        "name": pick(NAMES),
        "blurb": pick(TEXTS),
        "look": pick(TEXTS),
        "portrait": pick(get_args(rules.Portrait)),
        "names": some(NAMES, 50),
        "pool": pick([1, 9, 99]),
        "scars": few(),
        "prevail": pick(NAMES),
        "signature": {
            "name": pick(NAMES),
            "text": pick(TEXTS),
            "most": pick([None, 1, 20]),
            "effect": pick(values_of(rules.Signature, "effect")),
            "otherwise": pick(["", *LINES]),
            "questions": some(LINES, 12),
        },
        "steady": {
            "name": pick(NAMES),
            "track": pick(SLUGS[:8]),
            "boxes": random.randint(1, 8),
            "state": pick(NAMES),
            "last_box": pick(TEXTS),
            "effect": pick(values_of(rules.Steady, "effect")),
            "lost": pick(["", *LINES]),
        },
        "injured_boxes": boxes,
        "fates": fates,
        "bond": {
            "name": pick(NAMES),
            "text": pick(TEXTS),
            "their_text": pick(TEXTS),
            "effect": pick(values_of(rules.Bond, "effect")),
        },
        "talents": talents,
        "keys": keys,
    }
    return rules.Playbook.model_validate(file).model_dump()
