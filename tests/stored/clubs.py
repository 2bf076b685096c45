"""A club with a class, homework, someone who was removed, and someone who asks to join."""

from tests.support.clubs import Club


def found(site, leader):
    club = Club(site, leader, name="Câu lạc bộ Cờ", about="Tối thứ Sáu")
    club.admit(site.guest())
    club.do("remove", club.admit(site.guest()))
    site.guest().post(f"{club.path}join/")
    club.cards("Bùi Gia Hân", "Võ Quốc Việt")
    club.set_homework()
