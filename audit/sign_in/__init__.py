"""Signing in: passwords, single sign-on and two-factor codes, on django-allauth."""
