import pytest

from townsfolk.towns.load import load_town


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "town.yaml").write_bytes(text.encode(encoding))
        return load_town(str(tmp_path / "town.yaml"))

    return read
