"""How Battleship explains itself."""

from games.rules import Event, Option, SeatName, Text

OPTION_LABELS = {
    "extra_shot": Option(Text("A hit earns another shot")),
    "no_touching": Option(Text("Ships may not touch")),
}

FIELD_LABELS = {
    "ships": Text("Ship"),
    "at": Text("left or lower end"),
    "length": Text("length"),
    "horizontal": Text("lies along a row"),
}

DEPLOYING = {
    "title": Text("Place your fleet"),
    "text": Text("Drag a ship, or pick it and then its new place. Pick it twice to turn it."),
}


def describe(event: Event) -> Text | None:
    data = event.data
    if event.type == "deployed":
        return Text("{player} is ready.", player=SeatName(data["seat"]))
    if event.type != "fired":
        return None
    player, point = SeatName(data["seat"]), data["at"]
    if data["outcome"] == "miss":
        return Text("{player} fired at {point} and missed.", player=player, point=point)
    if data["outcome"] == "hit":
        return Text("{player} hit a ship at {point}.", player=player, point=point)
    return Text(
        "{player} fired at {point} and sank a ship of length {length}.",
        player=player,
        point=point,
        length=data["ship"]["length"],
    )
