"""/clubs/"""
