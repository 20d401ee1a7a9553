from tests.careers.mail_fixtures import offer, smtp, staff  # noqa: F401
