from tests.careers.mail_fixtures import dovecot, inbox, offer, smtp, staff  # noqa: F401
