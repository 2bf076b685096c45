"""Finding, adding and blocking players."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import friends
from accounts.capacity import limits
from accounts.models import User
from accounts.pages import links
from accounts.refusals import Refusal
from accounts.sign_in import guests
from lobby.pages.home import challenge_terms
from lobby.profiles.relations import Relations, relations_of, version_of


def readers_relations(request: HttpRequest) -> Relations:
    user_id = request.user.pk
    return relations_of([user_id])[user_id] if user_id else {}


@require_safe
@never_cache
def friends_page(request: HttpRequest) -> HttpResponse:
    relations, query = readers_relations(request), request.GET.get("q", "")
    if query:
        limits.spend("requests by address", limits.address_of(request))
    found = [person for person in friends.search(query, request.user.pk) if person != request.user]
    context = {
        "query": query,
        "relations_version": version_of(relations),
        "found": [(person, relations.get(person, "")) for person in found],
        "requests": [
            (p, kind)
            for p, kind in relations.items()
            if kind in ("asking", "asked") and p.is_active
        ],
        "blocked": [(p, kind) for p, kind in relations.items() if kind == "blocked"],
        **challenge_terms(),
    }
    return render(request, "lobby/friends.html", context)


@require_POST
def relate(request: HttpRequest, user_id: int) -> HttpResponse:
    other, shown = get_object_or_404(User, pk=user_id), request.POST.get("shown")
    deeds: dict[str, Callable[[User, User], None]] = {
        "befriend": partial(friends.befriend, shown=shown),
        "part": partial(friends.part, shown=shown),
        "block": friends.block,
        "unblock": friends.unblock,
    }
    if (deed := deeds.get(request.POST.get("do", ""))) is None:
        raise Refusal.malformed(f"`do` is one of {', '.join(deeds)}")
    try:
        deed(guests.acting_user(request), other)
    except Refusal as refusal:
        if refusal.code != "stale":
            raise
        messages.warning(request, refusal.message)
    return redirect(links.next_path(request))
