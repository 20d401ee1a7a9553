from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('audit', '0001_initial'),
        # Run later, auth's would add a row for the proxy to a table that a restore must find empty.
        ('auth', '0012_alter_user_first_name_max_length'),
    ]

    operations = [
        migrations.CreateModel(
            name='SignInRules',
            fields=[
            ],
            options={
                'verbose_name_plural': 'sign-in rules',
                'proxy': True,
                'default_permissions': ['view'],
                'indexes': [],
                'constraints': [],
            },
            bases=('audit.policy',),
        ),
        migrations.AddField(
            model_name='policy',
            name='codes_required_from',
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
