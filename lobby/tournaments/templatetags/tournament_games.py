from django import template

from lobby.tournaments.models import PairingGame

register = template.Library()


@register.simple_tag
def tournament_game(room_id: str) -> PairingGame | None:
    """Null once staff have deleted the room's tournament."""
    return PairingGame.objects.filter(room=room_id).select_related("pairing__tournament").first()
