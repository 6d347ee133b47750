import signal

import pytest

# A background job inherits an ignored Ctrl-C, and would pass that on to the commands under test.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path_factory):
    for name in "SLIDE_CACHE_DIR", "XDG_DATA_HOME":
        monkeypatch.setenv(name, str(tmp_path_factory.getbasetemp() / name))
