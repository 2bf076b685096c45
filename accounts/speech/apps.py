from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SpeechConfig(AppConfig):
    name = "accounts.speech"
    verbose_name = _("Word filter")
