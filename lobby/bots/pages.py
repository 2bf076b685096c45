"""The page of bots."""

import json

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.membership import meeting
from accounts.models import User
from accounts.sign_in import guests
from games.ratings import leaderboards, pools
from games.shown import shown_games
from lobby.bots import declaring, listing
from lobby.pages.home import challenge_terms

LEADERS = 50


@require_safe
@never_cache
def bots_page(request: HttpRequest) -> HttpResponse:
    meeting.require_entry(request.user.pk, None)
    online, user = listing.online_bots(), request.user
    shown = [pool for game in shown_games().values() for pool in pools.of_game(game)]
    tables = [(pool, list(leaderboards.of_bots(pool.key)[:LEADERS])) for pool in shown]
    context = {
        "online": [(bot, json.dumps(listing.plays_of(bot))) for bot in online],
        "version": listing.version_of(online),
        "tables": [(pool, leaders) for pool, leaders in tables if leaders],
        "may_declare": isinstance(user, User) and not user.is_bot and not declaring.obstacle(user),
        "casual": not getattr(user, "is_bot", False),
        **challenge_terms(),
    }
    return render(request, "bots/bots.html", context)


@require_POST
def declare(request: HttpRequest) -> HttpResponse:
    bot = declaring.declare(guests.known_user(request).pk)
    note = _("This account is now a bot, and signs in as {name}. Make a token for its program.")
    messages.success(request, note.format(name=bot.username))
    return redirect("tokens")
