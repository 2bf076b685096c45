"""How a check fails."""


class NotConforming(AssertionError):
    """The game broke the contract. The message says how."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise NotConforming(complaint)
