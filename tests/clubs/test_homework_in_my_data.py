from lobby.clubs.teaching import homework


def test_the_class_and_its_leader_download_the_homework(club, teacher, member, add_pupils, client):
    (pupil,) = add_pupils("Lan")
    puzzles = homework.draw(club.pk, "caro", "fours", 800, 2)
    homework.assign(club.pk, teacher, "key", "Bài 1", puzzles, None)

    def downloaded_by(user):
        client.force_login(user)
        listed = client.get("/me/data/").json()["clubs"]["homework"]
        return [(each["title"], each["puzzles"]) for each in listed]

    assert downloaded_by(pupil) == downloaded_by(teacher) == [("Bài 1", puzzles)]
    assert downloaded_by(member) == []
