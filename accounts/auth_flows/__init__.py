"""How django-allauth is fitted to this site, where a guest who signs up stays the same user."""
