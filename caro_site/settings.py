"""Django settings. docs/hosting.md lists the environment variables that they read."""

from urllib.parse import urlsplit

from caro_site import environment, plug_ins, site_identity
from caro_site.serving import assets

CARO_DATA_DIR = environment.data_dir()
CARO_BACKUPS = environment.switch("CARO_BACKUPS", default=True)
CARO_BACKUP_DIR = environment.backup_dir(CARO_DATA_DIR)
CARO_PUBLIC_URL = environment.public_url()
#: Set by `caro serve`: the address at which other devices on the network reach this machine.
CARO_NETWORK_URL = ""
CARO_RATE_LIMITS = environment.switch("CARO_RATE_LIMITS", default=True)
CARO_COMPONENTS_DIR = environment.components_dir()
CARO_ENGINES = environment.engines()
CARO_TRUSTED_PROXIES = environment.trusted_proxies(CARO_PUBLIC_URL)
CARO_METRICS_TOKEN = environment.text("CARO_METRICS_TOKEN")
REDIS_URL = environment.redis_url()

DEBUG = environment.switch("CARO_DEBUG", default=False)
SECRET_KEY = environment.secret_key(CARO_DATA_DIR)
DATABASES = {"default": environment.database(CARO_DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
#: Starts the name of its session cookie, and of its channels, cache and limits in Redis.
CARO_SITE_KEY = site_identity.site_key(SECRET_KEY, CARO_PUBLIC_URL, DATABASES["default"], REDIS_URL)

# With no public URL, `caro_site.web.hosts` decides.
ALLOWED_HOSTS = ["*"]
if CARO_PUBLIC_URL:
    _host = urlsplit(CARO_PUBLIC_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [CARO_PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = CARO_PUBLIC_URL.startswith("https:")
if SESSION_COOKIE_SECURE:
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(CARO_PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = environment.whole_number("CARO_HSTS_DAYS", default=30) * 24 * 3600
    # These ask for HSTS on subdomains and for preloading, but those hosts are not ours to bind.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SESSION_COOKIE_NAME = f"{CARO_SITE_KEY}-session"
SESSION_COOKIE_AGE = 365 * 24 * 3600
CSRF_FAILURE_VIEW = "caro_site.web.errors.csrf_failure"
# Browsers ignore this header on plain HTTP, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE = DAPHNE_WEBSOCKET_MAX_FRAME_SIZE = 64 * 1024

INSTALLED_APPS = [
    "caro_site",
    "lobby",
    "lobby.tournaments",
    "lobby.class_lists",
    "lobby.clubs",
    "lobby.progress",
    "lobby.notifications",
    "lobby.fair_play",
    "games",
    "games.components",
    "games.five.study",
    "games.five.explorer",
    "games.five.puzzles",
    "games.five.lessons",
    "accounts",
    "accounts.membership",
    "accounts.speech",
    "jobs",
    "site_settings",
    "daphne",
    "servestatic",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "rest_framework",
    "drf_spectacular",
]
_plug_ins = plug_ins.app_folders()
CARO_PLUG_IN_APPS = list(_plug_ins)
INSTALLED_APPS += CARO_PLUG_IN_APPS
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "caro_site.web.proxies.PlainLoopback",
    "caro_site.web.middleware.WithdrawHsts",
    "caro_site.web.handler.StaticFiles",
    "caro_site.web.middleware.GZipUnlessStreamed",
    "caro_site.web.middleware.ContentSecurityPolicy",
    "accounts.sign_in.session_cookies.Sessions",
    "accounts.pages.languages.InReadersLanguage",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.pages.middleware.RememberVisitor",
    "accounts.pages.middleware.HideGuestFromSignIn",
    "accounts.pages.time_zones.in_readers_zone",
    "caro_site.web.body_limit.ShowTooLarge",
    "caro_site.web.middleware.NoNulInPath",
    "caro_site.web.closed_site.ClosedSite",
    "lobby.clubs.guards.KeepClubsClosed",
    "caro_site.web.middleware.ShowRefusals",
]
ROOT_URLCONF = "caro_site.urls"
ASGI_APPLICATION = "caro_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [assets.bundled("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.pages.context.visitor",
                "lobby.context.announcement",
                "site_settings.context.site_settings",
            ],
        },
    }
]

_static = assets.bundled("static")
if not DEBUG:
    _sources = [_static, *(folder / "static" for folder in _plug_ins.values())]
    _static = assets.compressed_static(CARO_DATA_DIR, _sources)
STATICFILES_DIRS = [_static]
# One prefix for each version of the files lets browsers keep modules and their imports for good.
STATIC_URL = f"/static/{_static.name.rpartition('-')[2]}/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0 if DEBUG else 30 * 24 * 3600

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("vi", "Tiếng Việt")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
#: By their sources, the folders that catalogs are compiled to at start-up.
CARO_CATALOGS = {
    sources: assets.translations_folder(CARO_DATA_DIR, sources)
    for sources in (
        assets.bundled("locale"),
        *(app / "locale" for app in _plug_ins.values()),
    )
}
LOCALE_PATHS = list(CARO_CATALOGS.values())
TIME_ZONE = "UTC"

CACHES = {"default": {"BACKEND": "caro_site.cache.MemoryCache"}}
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            # Pub/sub ignores Redis's database numbers, so only the prefix keeps two sites apart.
            "CONFIG": {"hosts": [REDIS_URL], "prefix": CARO_SITE_KEY},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "caro_site.cache.RedisOrMemoryCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": CARO_SITE_KEY,
        }
    }
# For `{% cache %}`: parts of pages that many readers share. Each process keeps its own.
CACHES["template_fragments"] = {
    "BACKEND": f"django.core.cache.backends.{'dummy.Dummy' if DEBUG else 'locmem.LocMem'}Cache",
    "LOCATION": "fragments",
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "allauth.account.auth_backends.AuthenticationBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_REDIRECT_URL = "/"

globals().update(_mail := environment.mail(CARO_PUBLIC_URL))
CARO_HAS_MAIL = bool(_mail)
if not CARO_HAS_MAIL:
    EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"

ACCOUNT_ADAPTER = "accounts.sign_in.adapters.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.sign_in.forms.LoginForm",
    "signup": "accounts.sign_in.forms.SignupForm",
    "reset_password": "accounts.sign_in.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if CARO_HAS_MAIL else "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_CHANGE_EMAIL = ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https" if SESSION_COOKIE_SECURE else "http"
# allauth would send its codes itself, outside the outbox and its limits.
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.VALIDATORS"
# What a class shares by its address is counted in accounts/capacity/limits.py.
ACCOUNT_RATE_LIMITS = CARO_RATE_LIMITS and {
    "signup": None,
    "login": None,
    "login_failed": "5/5m/key",
    # It counts by email address, so anyone could use up another's turn.
    "confirm_email": None,
}
SOCIALACCOUNT_ADAPTER = "accounts.sign_in.adapters.SocialAdapter"
SOCIALACCOUNT_FORMS = {"signup": "accounts.sign_in.forms.SocialSignupForm"}
SOCIALACCOUNT_AUTO_SIGNUP = False
SOCIALACCOUNT_QUERY_EMAIL = True
SOCIALACCOUNT_PROVIDERS = environment.sign_in_providers()
INSTALLED_APPS += [f"allauth.socialaccount.providers.{name}" for name in SOCIALACCOUNT_PROVIDERS]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "accounts.api.base.refusal_response",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Caro",
    "DESCRIPTION": "Rooms, moves and matches. The sockets are described in docs/api.md.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["accounts.api.openapi.add_components"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "dropped": {"()": "caro_site.serving.log_filters.DroppedRead"},
        "origin": {"()": "caro_site.serving.log_filters.WrongOrigin"},
        "redis": {"()": "caro_site.serving.log_filters.RedisDown"},
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["redis"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "asyncio": {"filters": ["dropped"]},
        "django": {"handlers": [], "level": "WARNING"},
        "django.security.csrf": {"filters": ["origin"]},
        # A refused request is the caller's mistake, not the site's fault.
        "django.request": {"level": "ERROR"},
        "django.security.RequestDataTooBig": {"level": "CRITICAL"},
        "django.security.TooManyFieldsSent": {"level": "CRITICAL"},
        "django.security.TooManyFilesSent": {"level": "CRITICAL"},
    },
}
