import pytest

from booth import paths


@pytest.mark.parametrize(("before", "after"), [(0o755, 0o700), (0o1777, 0o1777)])
def test_a_data_folder_is_closed_to_others_unless_it_is_shared_like_tmp(tmp_path, before, after):
    folder = tmp_path / "given"
    folder.mkdir()
    folder.chmod(before)
    assert paths.private_folder(folder).stat().st_mode & 0o7777 == after
