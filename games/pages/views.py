from asgiref.sync import async_to_sync
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.membership import meeting
from accounts.membership.models import Club
from accounts.pages import links
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.pages.forms import RoomForm
from games.pages.next_game import next_game
from games.presenting.rooms import heading, room_data
from games.referee import commands, opening
from games.referee.judging import drafts
from games.rules.contract import AnyGame
from games.rules.registry import MAX_SEATS, all_games
from games.shown import shown_games


def game_or_404(game_id: str | None) -> AnyGame:
    """With no id, the site's first game."""
    games = shown_games()
    if game_id is not None and game_id not in games:
        raise Http404
    return games[game_id or next(iter(games))]


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest, game_id: str) -> HttpResponse:
    submitted = request.method == "POST"
    sent = request.POST if submitted else request.GET
    may_rate = getattr(request.user, "may_play_rated", False)
    clubs, is_pupil = meeting.clubs_of(request.user.pk), bool(meeting.class_of(request.user))
    form = RoomForm(game_or_404(game_id), sent, may_rate=may_rate, clubs=clubs, is_pupil=is_pupil)
    status = 400 if submitted else 200
    if submitted and form.is_valid():
        try:
            user = guests.acting_user(request)
            snapshot = async_to_sync(opening.create)(user.pk, form.request())
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
        else:
            async_to_sync(commands.expect_socket)(snapshot, user.pk)
            return redirect("room", snapshot.id)
    return render(request, "games/new_room.html", {"form": form, "game": form.game}, status=status)


@require_safe
@never_cache
def room(request: HttpRequest, room_id: str) -> HttpResponse:
    snapshot = async_to_sync(commands.view)(room_id, request.user.pk)
    url = links.shareable_url(request, request.path)
    state = room_data(snapshot, request.user.pk)
    # Unless the event is kept from this viewer.
    origin = snapshot.policy.origin if state["origin"] and state["origin"]["id"] else None
    host = state["seats"][state["host"] or 0]["name"] or ""
    context = {
        "policy": snapshot.policy,
        "club": snapshot.policy.club and Club.objects.filter(pk=snapshot.policy.club).first(),
        "is_correspondence": snapshot.is_correspondence,
        "game": snapshot.game,
        "state": state,
        "draft": drafts.standing(snapshot, state["you"]),
        "invitation": _("{name} invites you to play").format(name=host),
        "heading": heading(snapshot),
        "next_game": next_game(snapshot),
        "origin_templates": origin and [f"origins/{origin.kind}.html", "origins/default.html"],
        "plain": "plain" in request.GET,
        "url": url,
        "only_here": links.is_on_this_machine(url),
        "qr_code": links.qr_code(url) if snapshot.status == "waiting" else "",
    }
    return render(request, "games/room.html", context)


@require_POST
def join(request: HttpRequest, room_id: str) -> HttpResponse:
    async_to_sync(commands.load)(room_id)
    user = guests.acting_user(request)
    try:
        seat = {str(n): n for n in range(MAX_SEATS)}.get(request.POST.get("seat", ""))
        snapshot = async_to_sync(commands.join)(room_id, user.pk, seat)
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        async_to_sync(commands.expect_socket)(snapshot, user.pk)
    return redirect("room", room_id)


@require_safe
def rules(request: HttpRequest, game_id: str | None = None) -> HttpResponse:
    # A hidden game's unfinished matches still link here.
    game = all_games().get(game_id or "") or game_or_404(game_id)
    context = {
        "game": game,
        "games": shown_games().values(),
        "statement": game.statement(game.options_type()),
    }
    return render(request, [f"games/{game.assets}/rules.html", "games/rules.html"], context)
