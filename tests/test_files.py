import os

import pytest

from quarkosmos.files import write_whole

pytestmark = pytest.mark.skipif(os.name == "nt", reason="links, modes and pipes differ there")


def test_a_link_and_its_files_permissions_are_kept(tmp_path):
    file, link = tmp_path / "game.json", tmp_path / "link.json"
    file.touch(0o600)
    link.symlink_to(file)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new", 0o600)
    assert sorted(tmp_path.iterdir()) == [file, link]


@pytest.mark.parametrize("kind", ["pipe", "folder", "loop"])
def test_only_an_ordinary_file_is_replaced(tmp_path, kind):
    path = tmp_path / "there"
    {"pipe": os.mkfifo, "folder": os.mkdir, "loop": path.symlink_to}[kind](path)
    before = path.lstat()
    with pytest.raises(OSError, match=r"Not an ordinary file: '.*there'"):
        write_whole(path, b"new")
    assert (path.lstat().st_ino, list(tmp_path.iterdir())) == (before.st_ino, [path])
