from allauth.account.models import EmailAddress
from django import template

from accounts.mail import outbox

register = template.Library()


@register.filter
def confirmation_is_delayed(address: EmailAddress) -> bool:
    return outbox.is_delayed(outbox.Kind.CONFIRMATION, address)
