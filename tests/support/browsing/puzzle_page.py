"""Playing puzzles in Chromium."""


def wrong_move(site, page, puzzle_id):
    """A cell whose move fails. In some puzzles even a corner only wins more slowly."""
    scout, cells = site.guest(), page.locator(".noted [data-point]")
    cells.first.wait_for()
    for cell in cells.all():
        if cell.get_attribute("class") == "cell":
            attempt = {"moves": [cell.get_attribute("data-point")]}
            if scout.post(f"puzzles/{puzzle_id}/attempt/", attempt)["status"] == "failed":
                return cell
    raise AssertionError("No move in sight fails.")
