import django.core.validators
import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Stamp',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('entries', models.UUIDField(default=uuid.uuid4)),
                ('links', models.UUIDField(default=uuid.uuid4)),
                ('builtin', models.CharField(blank=True, max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('role', 'role'), ('technology', 'technology'), ('area', 'area'), ('degree', 'degree'), ('language', 'language')], max_length=12)),
                ('name', models.CharField(max_length=200)),
                ('aliases', models.TextField(blank=True, help_text='Other names for the same thing, one to a line. Letter case, accents and hyphens do not matter; nor, outside technologies, do gender and plural.')),
                ('ambiguous', models.TextField(blank=True, help_text='Spellings that are also everyday words, such as Go or Spring, one to a line. They count only with these capitals or in a list of technologies.', verbose_name='ordinary words')),
                ('group', models.CharField(blank=True, max_length=200)),
                ('family', models.CharField(blank=True, help_text='Technologies of one family, such as “message broker”, count as similar.', max_length=200)),
                ('level', models.PositiveSmallIntegerField(choices=[(1, 'Secondary'), (2, 'Short cycle'), (3, 'Bachelor'), (4, 'Post graduation'), (5, 'Master'), (6, 'Doctorate')], null=True)),
                ('vague', models.BooleanField(default=False, help_text='The name alone says little, as with “Consultant” or “Diploma”.')),
                ('imported', models.BooleanField(default=False, verbose_name='from ESCO or O*NET')),
                ('imported_aliases', models.TextField(blank=True, verbose_name='aliases from ESCO or O*NET')),
                ('source', models.CharField(blank=True, max_length=200)),
            ],
            options={
                'verbose_name': 'term',
                'ordering': ['name'],
                'constraints': [models.UniqueConstraint(fields=('kind', 'name'), name='one_term_a_name')],
            },
        ),
        migrations.CreateModel(
            name='Area',
            fields=[
            ],
            options={
                'verbose_name': 'area of study',
                'verbose_name_plural': 'areas of study',
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('vocabulary.entry',),
        ),
        migrations.CreateModel(
            name='Degree',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('vocabulary.entry',),
        ),
        migrations.CreateModel(
            name='Language',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('vocabulary.entry',),
        ),
        migrations.CreateModel(
            name='Role',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('vocabulary.entry',),
        ),
        migrations.CreateModel(
            name='Technology',
            fields=[
            ],
            options={
                'verbose_name_plural': 'technologies',
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('vocabulary.entry',),
        ),
        migrations.CreateModel(
            name='UnknownTerm',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('vocabulary.entry',),
        ),
        migrations.CreateModel(
            name='Shipped',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=12)),
                ('name', models.CharField(max_length=200)),
                ('term', models.TextField()),
                ('entry', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='vocabulary.entry')),
            ],
        ),
        migrations.CreateModel(
            name='Link',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('relation', models.CharField(choices=[('related', 'Related'), ('implies', 'Implies'), ('typical', 'Typical')], default='related', max_length=8)),
                ('share', models.FloatField(default=0.7, help_text='From 0 (nothing) to 1 (as good as what was asked).', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)])),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='links', to='vocabulary.entry')),
                ('target', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='vocabulary.entry', verbose_name='name')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('entry', 'relation', 'target'), name='one_link_a_pair')],
            },
        ),
    ]
