import pytest


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path_factory):
    for name in "SLIDE_CACHE_DIR", "XDG_DATA_HOME":
        monkeypatch.setenv(name, str(tmp_path_factory.getbasetemp() / name))
