import shutil

import pytest

from tests.exam.scanning.sheets import made_with_sheets


@pytest.fixture(scope="session")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    made_with_sheets(folder, name="named")
    made_with_sheets(folder, name="unnamed", versions=2, paper="letter")
    return folder


@pytest.fixture
def exam(originals, tmp_path):
    """An exam on A4 for three students."""
    return shutil.copytree(originals / "named", tmp_path / "exam")


@pytest.fixture
def unnamed(originals, tmp_path):
    """An exam on Letter with two versions and no names."""
    return shutil.copytree(originals / "unnamed", tmp_path / "unnamed")
