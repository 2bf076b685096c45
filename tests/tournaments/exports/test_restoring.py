from tests.stored import tournaments
from tests.support.clients import Person, Visitor
from tests.support.servers import head_start


def test_a_restored_site_has_its_tournaments_and_plays_them_on(own_site, make_site, backend):
    members = [own_site.member() for _ in range(3)]
    guests = [own_site.guest() for _ in range(2)]
    paths, entrants = tournaments.hold(members, guests)

    def results(site):
        get = Visitor(site.server).get
        files = ("results.csv", "results.trf", "games.sgf")
        return [get(f"/{path}{file}").text for path in paths for file in files]

    before, backup = results(own_site), own_site.folder / "backup"
    assert own_site.manage("backup", backup).returncode == 0
    own_site.stop()
    restored = make_site(**backend())
    head_start.give(restored)
    assert restored.manage("restore", backup).returncode == 0
    assert results(restored.start()) == before
    people = {p.id: Person(restored.server, p.id, p.name, p.token) for p in (*members, *entrants)}
    tournaments.play_on(restored, people)
    assert restored.stranger().get(paths[1])["round"] == 2
