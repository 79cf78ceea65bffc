"""Gray City's rows, made directly. Each factory gives something that can be played at once."""

import factory
from factory.django import DjangoModelFactory

from playbooks.models.cats import Cat, CoinPool, Track
from playbooks.models.edits import checked_together
from playbooks.models.entries import Fate, Key, Talent
from playbooks.models.playbooks import Playbook
from playbooks.rules.cats.playbook import INJURED


class RowFactory(DjangoModelFactory):
    """A row and the rows that it needs are checked together, once all are there."""

    class Meta:
        abstract = True
        skip_postgeneration_save = True

    @classmethod
    def create(cls, **values):
        with checked_together():
            return super().create(**values)


class EntryFactory(RowFactory):
    class Meta:
        abstract = True

    playbook = factory.SubFactory("tests.playbooks.factories.PlaybookFactory")
    name = factory.LazyAttribute(lambda entry: entry.slug.capitalize())


class TalentFactory(EntryFactory):
    class Meta:
        model = Talent

    slug = factory.Sequence("talent-{}".format)
    text = "You are good at it."


class KeyFactory(EntryFactory):
    class Meta:
        model = Key

    slug = factory.Sequence("key-{}".format)
    text = "You get into trouble."
    coins = 3


class FateFactory(EntryFactory):
    class Meta:
        model = Fate

    slug = factory.Sequence("fate-{}".format)
    returns = True


class PlaybookFactory(RowFactory):
    """Built in, unless it is given a `table`."""

    class Meta:
        model = Playbook

    slug = factory.Sequence("playbook-{}".format)
    name = "Mouser"
    prevail = "I catch it"
    signature_name = "I show off"
    steady_name = "I keep calm"
    steady_track = "ruffled"
    steady_boxes = 4
    steady_state = "Ruffled"
    bond_name = "friend"

    talent = factory.RelatedFactory(TalentFactory, "playbook")
    first_key = factory.RelatedFactory(KeyFactory, "playbook")
    second_key = factory.RelatedFactory(KeyFactory, "playbook")
    fate = factory.RelatedFactory(FateFactory, "playbook")


class CoinPoolFactory(RowFactory):
    class Meta:
        model = CoinPool

    cat = factory.SubFactory("tests.playbooks.factories.CatFactory", coins=None)
    pool = factory.SelfAttribute("cat.playbook.pool")


class TrackFactory(RowFactory):
    """The INJURED boxes, unless it is a cat's `steady`."""

    class Meta:
        model = Track

    cat = factory.SubFactory("tests.playbooks.factories.CatFactory", injured=None)
    slug = INJURED
    boxes = factory.SelfAttribute("cat.playbook.injured_boxes")


class CatFactory(RowFactory):
    """Needs the `table` and `seat` of a player. It holds all its playbook's talents and keys."""

    class Meta:
        model = Cat

    key = factory.Sequence("cat-{}".format)
    order = factory.Sequence(int)
    name = "Pounce"
    playbook = factory.SubFactory(PlaybookFactory)

    coins = factory.RelatedFactory(CoinPoolFactory, "cat")
    injured = factory.RelatedFactory(TrackFactory, "cat")
    steady = factory.RelatedFactory(
        TrackFactory,
        "cat",
        slug=factory.SelfAttribute("cat.playbook.steady_track"),
        boxes=factory.SelfAttribute("cat.playbook.steady_boxes"),
    )

    @factory.post_generation
    def picks(cat, create, given):
        cat.talents.set(cat.playbook.talents.all())
        cat.keys.set(cat.playbook.keys.all())
