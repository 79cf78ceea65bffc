"""Gives every model an automatic primary key, and every rule of a playbook its own column."""

import django.db.models.deletion
from django.db import migrations, models

from playbooks.migrations._remake_models import RemakeModels

MODELS = [
    migrations.CreateModel(
        name="Playbook",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            ("slug", models.SlugField(db_index=False, max_length=60)),
            ("name", models.CharField(max_length=60)),
            (
                "table",
                models.ForeignKey(
                    blank=True,
                    db_index=False,
                    null=True,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="homebrew",
                    to="tables.table",
                ),
            ),
            ("blurb", models.TextField(blank=True)),
            ("look", models.TextField(blank=True)),
            (
                "portrait",
                models.CharField(
                    choices=[
                        ("acrocat", "acrocat"),
                        ("bruiser", "bruiser"),
                        ("dandy", "dandy"),
                        ("gremlin", "gremlin"),
                        ("magus", "magus"),
                        ("shadow", "shadow"),
                        ("wildcat", "wildcat"),
                        ("stray", "stray"),
                    ],
                    default="stray",
                    max_length=30,
                ),
            ),
            ("names", models.JSONField(blank=True, default=list)),
            ("pool", models.PositiveSmallIntegerField(default=9)),
            ("scars", models.PositiveSmallIntegerField(default=0)),
            ("prevail", models.CharField(max_length=60)),
            ("injured_boxes", models.PositiveSmallIntegerField(default=5)),
            ("signature_name", models.CharField(max_length=60)),
            ("signature_text", models.TextField(blank=True)),
            ("signature_most", models.PositiveSmallIntegerField(blank=True, default=1, null=True)),
            (
                "signature_effect",
                models.CharField(
                    blank=True,
                    choices=[
                        ("hold", "hold"),
                        ("hide", "hide"),
                        ("alpha", "alpha"),
                        ("focus", "focus"),
                        ("wary", "wary"),
                    ],
                    max_length=30,
                    null=True,
                ),
            ),
            ("signature_otherwise", models.CharField(blank=True, max_length=300)),
            ("signature_questions", models.JSONField(blank=True, default=list)),
            ("steady_name", models.CharField(max_length=60)),
            ("steady_track", models.SlugField(db_index=False, max_length=60)),
            ("steady_boxes", models.PositiveSmallIntegerField()),
            ("steady_state", models.CharField(max_length=60)),
            ("steady_last_box", models.TextField(blank=True)),
            (
                "steady_effect",
                models.CharField(
                    blank=True,
                    choices=[
                        ("always_in_harm", "always_in_harm"),
                        ("no_human_help", "no_human_help"),
                        ("talents_off", "talents_off"),
                        ("jammed", "jammed"),
                        ("backlash", "backlash"),
                        ("lost", "lost"),
                    ],
                    max_length=30,
                    null=True,
                ),
            ),
            ("steady_lost", models.CharField(blank=True, max_length=300)),
            ("bond_name", models.CharField(max_length=60)),
            ("bond_text", models.TextField(blank=True)),
            ("bond_their_text", models.TextField(blank=True)),
            (
                "bond_effect",
                models.CharField(
                    blank=True,
                    choices=[
                        ("faith", "faith"),
                        ("step_in", "step_in"),
                        ("suggestion", "suggestion"),
                        ("shared_focus", "shared_focus"),
                        ("advice", "advice"),
                    ],
                    max_length=30,
                    null=True,
                ),
            ),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "slug"), name="homebrew_slug_is_unique"),
                models.UniqueConstraint(
                    condition=models.Q(("table", None)),
                    fields=("slug",),
                    name="built_in_slug_is_unique",
                ),
                models.CheckConstraint(
                    condition=models.Q(("pool__range", (1, 99))),
                    name="playbook_pool_from_1_to_99",
                    violation_error_message="“pool” must be from 1 to 99.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("scars__range", (0, 20))),
                    name="playbook_scars_from_0_to_20",
                    violation_error_message="“scars” must be from 0 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("signature_most__range", (1, 20))),
                    name="playbook_signature_most_from_1_to_20",
                    violation_error_message="“signature_most” must be from 1 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("steady_boxes__range", (1, 8))),
                    name="playbook_steady_boxes_from_1_to_8",
                    violation_error_message="“steady_boxes” must be from 1 to 8.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("injured_boxes__range", (1, 8))),
                    name="playbook_injured_boxes_from_1_to_8",
                    violation_error_message="“injured_boxes” must be from 1 to 8.",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Catalogue",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            ("stamp", models.CharField(max_length=16)),
            ("seeded", models.JSONField(default=dict)),
        ],
    ),
    migrations.CreateModel(
        name="Fate",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            ("slug", models.SlugField(db_index=False, max_length=60)),
            ("name", models.CharField(max_length=60)),
            (
                "playbook",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="playbooks.playbook",
                ),
            ),
            ("position", models.PositiveSmallIntegerField(default=0)),
            ("returns", models.BooleanField()),
            ("human", models.BooleanField(default=False)),
        ],
        options={
            "ordering": ["position", "pk"],
            "constraints": [
                models.UniqueConstraint(fields=("playbook", "slug"), name="fate_slug_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="Talent",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            ("slug", models.SlugField(db_index=False, max_length=60)),
            ("name", models.CharField(max_length=60)),
            (
                "playbook",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="playbooks.playbook",
                ),
            ),
            ("position", models.PositiveSmallIntegerField(default=0)),
            ("text", models.TextField(blank=True)),
            ("starred", models.BooleanField(default=False)),
            ("spirits", models.BooleanField(default=False)),
            ("radio", models.BooleanField(default=False)),
            ("cost_coins", models.PositiveSmallIntegerField(default=0)),
            ("cost_hidden", models.PositiveSmallIntegerField(default=0)),
            ("cost_boxes", models.PositiveSmallIntegerField(default=0)),
            (
                "needs",
                models.CharField(
                    blank=True,
                    choices=[
                        ("marked_box", "marked_box"),
                        ("last_box", "last_box"),
                        ("hidden_coin", "hidden_coin"),
                    ],
                    max_length=30,
                    null=True,
                ),
            ),
            ("bonus", models.PositiveSmallIntegerField(default=0)),
            ("pool", models.PositiveSmallIntegerField(blank=True, null=True)),
            ("choices", models.JSONField(blank=True, default=list)),
            (
                "effect",
                models.CharField(
                    blank=True,
                    choices=[
                        ("bonus_per_scar", "bonus_per_scar"),
                        ("free_success", "free_success"),
                        ("free_signature", "free_signature"),
                        ("two_fighting_goals", "two_fighting_goals"),
                        ("extra_injury", "extra_injury"),
                        ("asks_mc", "asks_mc"),
                        ("once_a_scene", "once_a_scene"),
                        ("summons", "summons"),
                        ("more_summons", "more_summons"),
                        ("possession", "possession"),
                        ("spirit_flip", "spirit_flip"),
                        ("den", "den"),
                    ],
                    max_length=30,
                    null=True,
                ),
            ),
            ("fate_slug", models.SlugField(blank=True, db_index=False, max_length=60)),
            ("fate_name", models.CharField(blank=True, max_length=60)),
            ("fate_returns", models.BooleanField(default=False)),
            ("fate_human", models.BooleanField(default=False)),
        ],
        options={
            "ordering": ["position", "pk"],
            "constraints": [
                models.UniqueConstraint(fields=("playbook", "slug"), name="talent_slug_is_unique"),
                models.CheckConstraint(
                    condition=models.Q(("cost_coins__range", (0, 20))),
                    name="talent_cost_coins_from_0_to_20",
                    violation_error_message="“cost_coins” must be from 0 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("cost_hidden__range", (0, 20))),
                    name="talent_cost_hidden_from_0_to_20",
                    violation_error_message="“cost_hidden” must be from 0 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("cost_boxes__range", (0, 20))),
                    name="talent_cost_boxes_from_0_to_20",
                    violation_error_message="“cost_boxes” must be from 0 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("bonus__range", (0, 20))),
                    name="talent_bonus_from_0_to_20",
                    violation_error_message="“bonus” must be from 0 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("pool__range", (1, 99))),
                    name="talent_pool_from_1_to_99",
                    violation_error_message="“pool” must be from 1 to 99.",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Key",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            ("slug", models.SlugField(db_index=False, max_length=60)),
            ("name", models.CharField(max_length=60)),
            (
                "playbook",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="playbooks.playbook",
                ),
            ),
            ("position", models.PositiveSmallIntegerField(default=0)),
            ("text", models.TextField(blank=True)),
            ("starred", models.BooleanField(default=False)),
            ("spirits", models.BooleanField(default=False)),
            ("radio", models.BooleanField(default=False)),
            ("coins", models.PositiveSmallIntegerField()),
            ("injures", models.PositiveSmallIntegerField(default=0)),
            ("pays_at_injury", models.PositiveSmallIntegerField(blank=True, null=True)),
            (
                "pays_on_fate",
                models.SlugField(blank=True, db_index=False, max_length=60, null=True),
            ),
        ],
        options={
            "ordering": ["position", "pk"],
            "constraints": [
                models.UniqueConstraint(fields=("playbook", "slug"), name="key_slug_is_unique"),
                models.CheckConstraint(
                    condition=models.Q(("coins__range", (0, 20))),
                    name="key_coins_from_0_to_20",
                    violation_error_message="“coins” must be from 0 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("injures__range", (0, 20))),
                    name="key_injures_from_0_to_20",
                    violation_error_message="“injures” must be from 0 to 20.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("pays_at_injury__range", (1, 8))),
                    name="key_pays_at_injury_from_1_to_8",
                    violation_error_message="“pays_at_injury” must be from 1 to 8.",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Cat",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            (
                "playbook",
                models.ForeignKey(
                    on_delete=django.db.models.deletion.RESTRICT,
                    related_name="cats",
                    to="playbooks.playbook",
                ),
            ),
            ("name", models.CharField(max_length=60)),
            ("order", models.PositiveIntegerField()),
            ("seat", models.PositiveIntegerField(blank=True, null=True)),
            ("lent_to", models.PositiveIntegerField(blank=True, null=True)),
            ("away", models.BooleanField(default=False)),
            ("retired", models.BooleanField(default=False)),
            ("fate", models.CharField(blank=True, max_length=300)),
            ("acted_at", models.DateTimeField(blank=True, null=True)),
            (
                "portrait",
                models.CharField(
                    choices=[
                        ("acrocat", "acrocat"),
                        ("bruiser", "bruiser"),
                        ("dandy", "dandy"),
                        ("gremlin", "gremlin"),
                        ("magus", "magus"),
                        ("shadow", "shadow"),
                        ("wildcat", "wildcat"),
                        ("stray", "stray"),
                    ],
                    default="stray",
                    max_length=30,
                ),
            ),
            ("look", models.CharField(blank=True, max_length=300)),
            ("notes", models.TextField(blank=True)),
            ("den", models.JSONField(blank=True, default=list)),
            ("faith", models.BooleanField(default=True)),
            ("scars", models.PositiveSmallIntegerField(default=0)),
            ("stepped_in", models.BooleanField(default=False)),
            ("focus", models.BooleanField(default=False)),
            ("wary", models.BooleanField(default=False)),
            ("alpha", models.BooleanField(default=False)),
            (
                "alpha_answer",
                models.CharField(
                    blank=True,
                    choices=[("permitted", "permitted"), ("enemy", "enemy")],
                    max_length=30,
                    null=True,
                ),
            ),
            ("possessing", models.BooleanField(default=False)),
            ("unsealed", models.BooleanField(default=False)),
            ("spirit_debts", models.PositiveSmallIntegerField(default=0)),
            ("used_this_scene", models.JSONField(blank=True, default=list)),
            ("call", models.JSONField(blank=True, null=True)),
            ("rest_offered", models.BooleanField(default=False)),
            (
                "talents",
                models.ManyToManyField(
                    related_name="cats", through="playbooks.HeldTalent", to="playbooks.talent"
                ),
            ),
            (
                "keys",
                models.ManyToManyField(
                    related_name="cats", through="playbooks.HeldKey", to="playbooks.key"
                ),
            ),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="cat_key_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="CoinPool",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.OneToOneField(
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="coins",
                    to="playbooks.cat",
                ),
            ),
            ("pool", models.PositiveSmallIntegerField()),
            ("held", models.PositiveSmallIntegerField(default=0)),
            ("hidden", models.PositiveSmallIntegerField(default=0)),
        ],
        options={
            "constraints": [
                models.CheckConstraint(
                    condition=models.Q(("pool__range", (0, 999))),
                    name="coinpool_pool_from_0_to_999",
                    violation_error_message="“pool” must be from 0 to 999.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("held__range", (0, 999))),
                    name="coinpool_held_from_0_to_999",
                    violation_error_message="“held” must be from 0 to 999.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("hidden__range", (0, 999))),
                    name="coinpool_hidden_from_0_to_999",
                    violation_error_message="“hidden” must be from 0 to 999.",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Track",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="tracks",
                    to="playbooks.cat",
                ),
            ),
            ("slug", models.SlugField(db_index=False, max_length=60)),
            ("boxes", models.PositiveSmallIntegerField()),
            ("marked", models.PositiveSmallIntegerField(default=0)),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("cat", "slug"), name="track_slug_is_unique"),
                models.CheckConstraint(
                    condition=models.Q(("boxes__range", (1, 8))),
                    name="track_boxes_from_1_to_8",
                    violation_error_message="“boxes” must be from 1 to 8.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("marked__lte", models.F("boxes"))),
                    name="track_marks_fit_its_boxes",
                    violation_error_message="A track cannot have more marks than boxes.",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Condition",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="conditions",
                    to="playbooks.cat",
                ),
            ),
            (
                "slug",
                models.CharField(
                    choices=[("hungry", "hungry"), ("wet", "wet"), ("sick", "sick")], max_length=30
                ),
            ),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("cat", "slug"), name="condition_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="HeldTalent",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="held_talents",
                    to="playbooks.cat",
                ),
            ),
            (
                "talent",
                models.ForeignKey(
                    on_delete=django.db.models.deletion.RESTRICT,
                    related_name="holdings",
                    to="playbooks.talent",
                ),
            ),
            ("position", models.PositiveSmallIntegerField(default=0)),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("cat", "talent"), name="talent_held_once")
            ],
        },
    ),
    migrations.CreateModel(
        name="HeldKey",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="held_keys",
                    to="playbooks.cat",
                ),
            ),
            (
                "key",
                models.ForeignKey(
                    on_delete=django.db.models.deletion.RESTRICT,
                    related_name="holdings",
                    to="playbooks.key",
                ),
            ),
            ("position", models.PositiveSmallIntegerField(default=0)),
        ],
        options={
            "constraints": [models.UniqueConstraint(fields=("cat", "key"), name="key_held_once")],
        },
    ),
    migrations.CreateModel(
        name="Bond",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.OneToOneField(
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="bond",
                    to="playbooks.cat",
                ),
            ),
            (
                "to",
                models.ForeignKey(
                    blank=True,
                    null=True,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="named_by",
                    to="playbooks.cat",
                ),
            ),
            ("name", models.CharField(blank=True, max_length=300)),
        ],
        options={
            "constraints": [
                models.CheckConstraint(
                    condition=models.Q(("to", models.F("cat")), _negated=True),
                    name="bond_to_another",
                )
            ],
        },
    ),
    migrations.CreateModel(
        name="City",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.OneToOneField(
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="city",
                    to="tables.table",
                ),
            ),
            ("mc", models.PositiveIntegerField(blank=True, null=True)),
            ("solo", models.BooleanField(default=False)),
            ("keep_surplus", models.BooleanField(default=False)),
        ],
        options={
            "verbose_name_plural": "cities",
        },
    ),
    migrations.CreateModel(
        name="Move",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="moves",
                    to="playbooks.cat",
                ),
            ),
            ("is_finished", models.BooleanField()),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("version", models.PositiveIntegerField()),
            ("at", models.DateTimeField()),
            ("goal", models.CharField(blank=True, max_length=300)),
            ("fight", models.JSONField(blank=True, default=list)),
            ("talents", models.JSONField(blank=True, default=list)),
            ("tossed", models.PositiveSmallIntegerField()),
            ("heads", models.PositiveSmallIntegerField()),
            ("harms_way", models.BooleanField(default=False)),
            ("real_coins", models.BooleanField(default=False)),
            ("last_box", models.BooleanField(default=False)),
            ("spent", models.JSONField(blank=True, default=dict)),
            ("outcome", models.JSONField(blank=True, null=True)),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(
                    fields=("cat", "is_finished"), name="one_move_of_each_kind"
                ),
                models.CheckConstraint(
                    condition=models.Q(("heads__lte", models.F("tossed"))), name="heads_in_range"
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Owed",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "cat",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="owed",
                    to="playbooks.cat",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            (
                "kind",
                models.CharField(
                    choices=[
                        ("worse_outcome", "worse_outcome"),
                        ("curiosity", "curiosity"),
                        ("backlash", "backlash"),
                        ("question", "question"),
                        ("injury", "injury"),
                        ("lost", "lost"),
                    ],
                    max_length=30,
                ),
            ),
            ("text", models.CharField(blank=True, max_length=300)),
            ("injuries", models.PositiveSmallIntegerField(default=0)),
            ("version", models.PositiveIntegerField(default=0)),
        ],
        options={
            "verbose_name_plural": "owed",
            "constraints": [
                models.UniqueConstraint(fields=("cat", "key"), name="owed_key_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="Story",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.OneToOneField(
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="story",
                    to="tables.table",
                ),
            ),
            ("notes", models.TextField(blank=True)),
            ("scene", models.PositiveIntegerField(default=0)),
            ("scene_title", models.CharField(blank=True, max_length=300)),
            ("between_evenings", models.BooleanField(default=False)),
            ("evening_began", models.DateTimeField(blank=True, null=True)),
            ("pause", models.SlugField(blank=True, db_index=False, max_length=60, null=True)),
        ],
        options={
            "verbose_name_plural": "stories",
        },
    ),
    migrations.CreateModel(
        name="Character",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("name", models.CharField(max_length=60)),
            ("order", models.PositiveIntegerField()),
            ("traits", models.JSONField(blank=True, default=list)),
            ("spirit", models.BooleanField(default=False)),
            ("injuries", models.PositiveSmallIntegerField(default=0)),
            ("revealed", models.BooleanField(default=False)),
            ("want", models.CharField(blank=True, max_length=300)),
            ("capacity", models.PositiveSmallIntegerField(default=3)),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="character_key_is_unique"),
                models.CheckConstraint(
                    condition=models.Q(
                        ("capacity__range", (1, 20)), ("injuries__lte", models.F("capacity"))
                    ),
                    name="injuries_within_capacity",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Evening",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="evenings",
                    to="tables.table",
                ),
            ),
            ("number", models.PositiveIntegerField()),
            ("title", models.CharField(blank=True, max_length=300)),
            ("day", models.DateField()),
            ("last_version", models.PositiveIntegerField()),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "number"), name="evening_number_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="Topic",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("text", models.CharField(max_length=300)),
            (
                "treatment",
                models.CharField(
                    choices=[("leave_out", "leave_out"), ("off_screen", "off_screen")],
                    max_length=30,
                ),
            ),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="topic_key_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="Prologue",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.OneToOneField(
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="prologue",
                    to="tables.table",
                ),
            ),
            ("begun", models.BooleanField(default=False)),
            ("skipped", models.BooleanField(default=False)),
            ("seating", models.JSONField(blank=True, default=list)),
            ("last_pass", models.JSONField(blank=True, null=True)),
        ],
    ),
    migrations.CreateModel(
        name="Answer",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("picks", models.JSONField(blank=True, default=dict)),
            ("words", models.TextField(blank=True)),
            ("seat", models.PositiveIntegerField()),
            ("order", models.PositiveIntegerField()),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="answer_key_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="Stroke",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("on", models.SlugField(db_index=False, max_length=60)),
            ("seat", models.PositiveIntegerField()),
            ("order", models.PositiveIntegerField()),
            (
                "ink",
                models.CharField(
                    choices=[
                        ("black", "black"),
                        ("white", "white"),
                        ("red", "red"),
                        ("gold", "gold"),
                        ("green", "green"),
                        ("blue", "blue"),
                    ],
                    max_length=30,
                ),
            ),
            (
                "nib",
                models.CharField(choices=[("fine", "fine"), ("broad", "broad")], max_length=30),
            ),
            ("points", models.TextField()),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="stroke_key_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="Place",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("x", models.PositiveSmallIntegerField()),
            ("y", models.PositiveSmallIntegerField()),
            ("name", models.CharField(max_length=60)),
            ("kind", models.CharField(blank=True, max_length=300)),
            ("hidden", models.BooleanField(default=False)),
            ("order", models.PositiveIntegerField()),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="place_key_is_unique"),
                models.CheckConstraint(
                    condition=models.Q(("x__range", (0, 999))),
                    name="place_x_from_0_to_999",
                    violation_error_message="“x” must be from 0 to 999.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("y__range", (0, 999))),
                    name="place_y_from_0_to_999",
                    violation_error_message="“y” must be from 0 to 999.",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="Pin",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("x", models.PositiveSmallIntegerField()),
            ("y", models.PositiveSmallIntegerField()),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="pin_key_is_unique"),
                models.CheckConstraint(
                    condition=models.Q(("x__range", (0, 999))),
                    name="pin_x_from_0_to_999",
                    violation_error_message="“x” must be from 0 to 999.",
                ),
                models.CheckConstraint(
                    condition=models.Q(("y__range", (0, 999))),
                    name="pin_y_from_0_to_999",
                    violation_error_message="“y” must be from 0 to 999.",
                ),
            ],
        },
    ),
    migrations.CreateModel(
        name="WebLine",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            ("start", models.SlugField(db_index=False, max_length=60)),
            ("end", models.SlugField(db_index=False, max_length=60)),
            ("words", models.CharField(max_length=60)),
            ("order", models.PositiveIntegerField()),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="webline_key_is_unique")
            ],
        },
    ),
    migrations.CreateModel(
        name="Face",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            (
                "table",
                models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="%(class)ss",
                    to="tables.table",
                ),
            ),
            ("key", models.SlugField(db_index=False, max_length=60)),
            (
                "face",
                models.CharField(
                    choices=[
                        ("acrocat", "acrocat"),
                        ("bruiser", "bruiser"),
                        ("dandy", "dandy"),
                        ("gremlin", "gremlin"),
                        ("magus", "magus"),
                        ("shadow", "shadow"),
                        ("wildcat", "wildcat"),
                        ("stray", "stray"),
                        ("blank", "blank"),
                    ],
                    max_length=30,
                ),
            ),
        ],
        options={
            "constraints": [
                models.UniqueConstraint(fields=("table", "key"), name="face_key_is_unique")
            ],
        },
    ),
]


class Migration(migrations.Migration):
    dependencies = [("playbooks", "0001_initial")]

    operations = [RemakeModels(MODELS)]
