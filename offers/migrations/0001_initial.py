import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='WeightProfile',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, unique=True)),
                ('default_for', models.CharField(blank=True, editable=False, max_length=20)),
                ('experience', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('education', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('languages', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('technologies', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('programming_languages', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('databases', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('operating_systems', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('tools', models.FloatField(default=25, validators=[django.core.validators.MinValueValidator(0)])),
                ('limit', models.PositiveSmallIntegerField(default=5, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(200)], verbose_name='candidates to show')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Offer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('title', models.CharField(max_length=200)),
                ('description', models.TextField(blank=True, max_length=50000)),
                ('requirements', models.JSONField(blank=True, default=dict)),
                ('method', models.CharField(default='evidence', max_length=200)),
                ('own_weights', models.JSONField(blank=True, null=True)),
                ('limit', models.PositiveSmallIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(200)], verbose_name='candidates to show')),
                ('blind', models.BooleanField(default=False, verbose_name='blind review')),
                ('sample', models.BooleanField(default=False)),
                ('version', models.PositiveIntegerField(default=0)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('closed_at', models.DateTimeField(blank=True, null=True)),
                ('shared_with', models.ManyToManyField(blank=True, related_name='shared_offers', to=settings.AUTH_USER_MODEL)),
                ('profile', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to='offers.weightprofile', verbose_name='weight profile')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
    ]
