"""Settings come from the environment; docs/deployment.md lists them."""

import json
import os
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF

from recruit.datafolder import data_folder, secret_key
from recruit.oidc_settings import oidc_provider

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = data_folder()

SECRET_KEY = os.environ.get("RECRUIT_SECRET_KEY") or secret_key(DATA_DIR)
DEBUG = os.environ.get("RECRUIT_DEBUG") == "1"

PUBLIC_URL = os.environ.get("RECRUIT_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
CAREERS_URL = os.environ.get("RECRUIT_CAREERS_URL", "").rstrip("/") or PUBLIC_URL
if CAREERS_URL != PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(CAREERS_URL).hostname or "")
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^health$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "audit",  # first, so that its `changepassword` replaces Django's
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "axes",
    "crispy_bootstrap5",
    "crispy_forms",
    "ninja",
    "localisation",
    "vocabulary",
    "offers",
    "candidates",
    "scoring",
    "reports",
    "privacy",
    "careers",
    "careers.messages",
    "careers.mailbox",
    "recruit",
]

MIDDLEWARE = [
    "recruit.frame_stack.middleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "careers.gate.careers_pages",
    "localisation.choosing.LanguageMiddleware",
    "csp.middleware.CSPMiddleware",
    "audit.middleware.never_stored",
    "recruit.disk.keep_reserve",
    "recruit.api.errors.errors_as_json",
    "recruit.repeated_forms.counted_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "audit.sign_in.middleware.SecondFactorMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "candidates.views.former_links.follow_merges",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "recruit.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "audit.access.role_context",
                "recruit.disk.disk_context",
            ]
        },
    }
]
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"

DATABASES = {
    "default": dj_database_url.parse(
        os.environ.get("DATABASE_URL") or "sqlite://", conn_max_age=600, conn_health_checks=True
    )
}
if not os.environ.get("DATABASE_URL"):
    DATABASES["default"]["NAME"] = str(DATA_DIR / "recruit.sqlite3")
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        # A deferred transaction that later writes fails at once instead of waiting its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON; PRAGMA mmap_size=268435456"
        ),
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR / "files"
STORAGES = {
    "default": json.loads(os.environ.get("RECRUIT_STORAGE") or "null")
    or {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_HANDLERS = [
    "django.core.files.uploadhandler.MemoryFileUploadHandler",
    "candidates.intake.spooling.SpoolingUploadHandler",
]
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "home"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25  # hours
AXES_RESET_ON_SUCCESS = True
# Behind a proxy everyone shares one address, so a lock on the address alone would shut all out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "registration/locked.html"
AXES_VERBOSE = AXES_ENABLE_ADMIN = False
AXES_DISABLE_ACCESS_LOG = True

ACCOUNT_ADAPTER = "audit.sign_in.adapters.AccountAdapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_RATE_LIMITS = False  # they go by address; axes counts wrong passwords and codes instead
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
MFA_ADAPTER = "audit.sign_in.adapters.CodesAdapter"
MFA_FORMS = {
    "activate_totp": "audit.sign_in.forms.FirstCodeForm",
    "authenticate": "audit.sign_in.forms.SignInCodeForm",
    "reauthenticate": "audit.sign_in.forms.ConfirmingCodeForm",
}
MFA_TOTP_ISSUER = "Recruit"
MFA_TOTP_TOLERANCE = 1  # for a phone whose clock is half a minute out
SOCIALACCOUNT_ADAPTER = "audit.sign_in.single_sign_on.SingleSignOnAdapter"
OIDC_PROVIDER = oidc_provider()
if OIDC_PROVIDER:
    INSTALLED_APPS.append("allauth.socialaccount.providers.openid_connect")
    SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [OIDC_PROVIDER]}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],  # Bootstrap draws its form controls with inline SVG
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LANGUAGE_CODE = "en-gb"
LANGUAGES = [("en", "English"), ("pt", "Português"), ("fr", "Français")]
LOCALE_PATHS = sorted({path.parents[1] for path in ASSETS_DIR.glob("locale/*/*/LC_MESSAGES")})
FORMAT_MODULE_PATH = "localisation.formats"
TIME_ZONE = os.environ.get("RECRUIT_TIME_ZONE") or "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
}

MAIL_FROM = os.environ.get("RECRUIT_MAIL_FROM", "")
MAIL_CA_FILE = os.environ.get("RECRUIT_MAIL_CA_FILE", "")
MAIL_SERVERS = {
    "smtp": {
        "url": os.environ.get("RECRUIT_SMTP_URL", ""),
        "user": os.environ.get("RECRUIT_SMTP_USER", ""),
        "password": os.environ.get("RECRUIT_SMTP_PASSWORD", ""),
    },
    "imap": {
        "url": os.environ.get("RECRUIT_IMAP_URL", ""),
        "user": os.environ.get("RECRUIT_IMAP_USER", ""),
        "password": os.environ.get("RECRUIT_IMAP_PASSWORD", ""),
    },
}
MAIL_OAUTH = {
    "token_url": os.environ.get("RECRUIT_MAIL_TOKEN_URL", ""),
    "client_id": os.environ.get("RECRUIT_MAIL_CLIENT_ID", ""),
    "client_secret": os.environ.get("RECRUIT_MAIL_CLIENT_SECRET", ""),
    "refresh_token": os.environ.get("RECRUIT_MAIL_REFRESH_TOKEN", ""),
    "scope": os.environ.get("RECRUIT_MAIL_SCOPE", ""),
}

REDIS_URL = os.environ.get("REDIS_URL", "")
# Shared by all processes, since it is what refuses a two-factor code that was used before.
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
    if REDIS_URL
    else {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": str(DATA_DIR / "cache"),
    }
}
CELERY_BROKER_URL = REDIS_URL or "filesystem://localhost"
if not REDIS_URL:
    QUEUE_DIR = DATA_DIR / "queue"
    CELERY_BROKER_TRANSPORT = "recruit.broker:Transport"
    # With a limit, a polled broker stalls for two seconds each time that the limit is reached.
    CELERY_WORKER_PREFETCH_MULTIPLIER = 0
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": str(QUEUE_DIR),
        "data_folder_out": str(QUEUE_DIR),
        "control_folder": str(DATA_DIR / "queue-control"),
        "polling_interval": 0.1,
    }
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
