from io import BytesIO

from django.test import Client
from PIL import Image

from accounts import moderation, removal
from tests.support.puzzles import pick


def test_a_dare_lists_those_who_solved_it_through_its_link(new_solver):
    darer, quick, slow, peeker, stranger, rude = (new_solver() for _ in range(6))
    puzzle = pick()
    dare = darer.post(f"{puzzle.id}/dare/")["id"]
    assert darer.post(f"{puzzle.id}/dare/")["id"] == dare
    slow.fail(puzzle)
    peeker.post(f"{puzzle.id}/give_up/")
    for solver in (darer, quick, quick, slow, peeker, rude):
        solver.solve(puzzle, dare=dare)
    stranger.solve(puzzle)
    stranger.solve(pick(depth=3), dare=dare)
    moderation.ban(rude.user, "")
    listed = [(s["user"], s["first_try"]) for s in stranger.get(f"dares/{dare}/")["solvers"]]
    assert listed == [(quick.user.pk, True), (slow.user.pk, False)]
    removal.remove(darer.user)
    stranger.get(f"dares/{dare}/", 404)
    assert stranger.solve(puzzle, dare=dare)["status"] == "solved"


def test_a_chat_app_gets_a_preview_in_the_darers_language(solver):
    puzzle = pick()
    solver.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "vi"
    url = solver.post(f"{puzzle.id}/dare/")["url"]
    page = Client().get(url).text
    assert f'<meta property="og:image" content="{url}preview.png">' in page
    assert f'content="{solver.user.username} đố bạn' in page
    assert f'"{puzzle.solution[0]}"' not in page
    assert Image.open(BytesIO(Client().get(f"{url}preview.png").content)).size == (1200, 630)
