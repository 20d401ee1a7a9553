from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("recruit", "0001_initial")]

    operations = [migrations.RenameModel("Submission", "FormReceipt")]
