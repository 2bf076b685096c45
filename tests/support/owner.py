"""What a site's owner does."""

import re
from io import BytesIO

from PIL import Image

from games.rules.registry import all_games
from tests.support.waiting import eventually

SETTINGS_PAGE = "/admin/site_settings/sitesettings/1/change/"
#: The least that the settings form takes.
CHOICES = {
    "name": "Caro",
    "time_zone": "UTC",
    "games": list(all_games()),
    "entry": "everyone",
    "speech": "free",
    "word_filter": "on",
}


def configure(site, **fields):
    """Stores site settings, and returns once a running site's first process holds them."""
    saving = f"SiteSettings.objects.update_or_create(pk=1, defaults={fields!r})"
    done = site.manage("shell", "-c", saving)
    assert done.returncode == 0, done.stderr
    site.await_rounds("refresh_site_settings")


def choose(staff, logo=b"", **fields):
    """Saves the settings form as a `Visitor`. What is not given gets its default."""
    sent = {"csrfmiddlewaretoken": staff.csrf_token, **CHOICES, **fields}
    page = staff.http.post(SETTINGS_PAGE, data=sent, files={"new_logo": logo} if logo else None)
    assert "errorlist" not in page.text, page.text


def setup_path(site):
    """The latest link that the site has printed for its first staff user."""
    return eventually(lambda: re.findall(r"/setup/\S+", site.log))[-1]


def picture(kind="PNG", size=(300, 200), mode="RGB", colour="teal", **options):
    Image.new(mode, size, colour).save(file := BytesIO(), kind, **options)
    return file.getvalue()
