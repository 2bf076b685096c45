"""What a site's owner does."""


def configure(site, **fields):
    """Stores site settings, and returns once a running site's first process holds them."""
    saving = f"SiteSettings.objects.update_or_create(pk=1, defaults={fields!r})"
    done = site.manage("shell", "-c", saving)
    assert done.returncode == 0, done.stderr
    site.await_rounds("refresh_site_settings")
