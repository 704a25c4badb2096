"""Safe as they come. The few things that a school chooses are read from the environment."""

import os
from pathlib import Path

from csp.constants import NONE, SELF

from classroom.site import static_files
from classroom.sso.configuration import provider_in
from classroom.storage import choice, data_folder, secret_key

PACKAGE = Path(__file__).resolve().parent.parent
DATA = data_folder.chosen()
DRAFT_PREFIX = data_folder.DRAFT
# As it is typed: a checkout has its templates beside the package, and its command in `.venv`.
IN_CHECKOUT = r".venv\Scripts\kortlek" if os.name == "nt" else ".venv/bin/kortlek"
COMMAND = "kortlek" if (PACKAGE / "templates").is_dir() else IN_CHECKOUT

SECRET_KEY = secret_key.for_settings(DATA)
DEBUG = False
# Pupils reach a teacher's laptop by whichever address the network gave it today.
ALLOWED_HOSTS = ["*"]

# The address that pupils type, where it is not this machine's own.
PUBLIC_URL = os.environ.get("KORTLEK_URL", "").rstrip("/").lower()
LISTEN_HOST = os.environ.get("KORTLEK_HOST", "127.0.0.1")
# Whether teachers' passwords and full logins may cross the network over plain HTTP.
TRUSTS_NETWORK = os.environ.get("KORTLEK_TRUST_NETWORK") == "1"
OWN_HOST_NAMES = ["localhost"]
IS_DEMO = False
# Those whose X-Forwarded-For is believed.
PROXIES: list[str] = []
if PUBLIC_URL.startswith("https://"):
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    # A supervisor asks this of the server itself, past the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS on the names under this one, which are not Kortlek's to decide for.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    PROXIES = (os.environ.get("KORTLEK_PROXY") or "127.0.0.1 ::1").split()
else:
    # Browsers ignore this header over plain HTTP, and complain of it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

INSTALLED_APPS = [
    "classroom.privacy",
    "classroom.assignments",
    "classroom.checks",
    "classroom.handover",
    "classroom.reports",
    "classroom.practice",
    "classroom.joining",
    "classroom.play",
    "classroom.library",
    "classroom.revocations",
    "classroom.sso",
    "classroom.roster",
    "classroom.accounts",
    "classroom.ui",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "classroom.site.static_files.StaticFilesMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "classroom.site.middleware.NoStoreMiddleware",
    "classroom.site.middleware.ForwardedAddressMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "classroom.roster.languages.LanguageMiddleware",
    "classroom.site.middleware.LoginMiddleware",
    "classroom.site.middleware.BadRequestMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "classroom.site.middleware.WholePageRedirectMiddleware",
    "classroom.site.paired_devices.PairedDeviceMiddleware",
    "classroom.checks.middleware.DuringACheckMiddleware",
    "classroom.sso.logging_out.ProviderLogoutMiddleware",
]

ROOT_URLCONF = "classroom.site.urls"
ASGI_APPLICATION = "classroom.site.asgi.application"

# The app of django-template-partials would set this up, but it imports all of Django's admin.
CACHED_LOADER = (
    "django.template.loaders.cached.Loader",
    [f"django.template.loaders.{name}.Loader" for name in ("filesystem", "app_directories")],
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # Inside the package when installed, beside it in a checkout.
        "DIRS": [PACKAGE / "templates", PACKAGE.parent / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [CACHED_LOADER])],
            "builtins": [
                "classroom.ui.templatetags.cards",
                "classroom.ui.templatetags.durations",
                "classroom.ui.templatetags.explanations",
                "classroom.ui.templatetags.language",
                "classroom.ui.templatetags.lists",
                "classroom.ui.templatetags.maths",
                "classroom.ui.templatetags.qr_codes",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "classroom.ui.forms.Renderer"

DATABASES = {"default": choice.database(DATA)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.Teacher"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AUTH_PASSWORD_VALIDATORS += [{"NAME": "classroom.sso.password_validation.UnlinkAtNewPassword"}]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "roster:classes"
SSO = provider_in(os.environ)
CSRF_FAILURE_VIEW = "classroom.ui.expired_form.view"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        **{f"{kind}-src": [SELF] for kind in ("script", "style", "img", "font", "connect")},
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("sv", "Svenska"), ("nb", "Bokmål"), ("nn", "Nynorsk"), ("en", "English")]
LOCALE_PATHS = [PACKAGE / "locale"]
FORMAT_MODULE_PATH = "classroom.ui.formats"
TIME_ZONE = os.environ.get("KORTLEK_TIME_ZONE", "Europe/Stockholm")

STATIC_URL = static_files.versioned_url(PACKAGE / "static")
STATICFILES_DIRS = [PACKAGE / "static"]
# Served from where they lie, so there is no `collectstatic` to run.
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = f"^{STATIC_URL}"
WHITENOISE_ALLOW_ALL_ORIGINS = False

JOBS_IN_WORKERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"class": "classroom.privacy.discreet_log.Formatter"}},
    "handlers": {
        "terminal": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "discreet"}
    },
    "root": {"handlers": ["terminal"]},
}
