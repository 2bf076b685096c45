from caro_site.assets import compressed_static


def test_a_static_file_that_moves_to_another_folder_is_served_from_there(tmp_path):
    source = tmp_path / "static"
    (source / "old").mkdir(parents=True)
    (source / "old/board.js").write_text("export {};")
    compressed_static(tmp_path, [source])
    (source / "old").rename(source / "new")
    assert (compressed_static(tmp_path, [source]) / "new/board.js").read_text() == "export {};"
