from importlib.metadata import version


def test_the_version_is_that_of_the_package(command):
    result = command("--version")
    assert (result.code, result.out) == (0, f"townsfolk {version('townsfolk')}\n")
