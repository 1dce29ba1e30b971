"""Words from a run file, on their way to the terminal."""


def printable(text: str) -> str:
    """A stranger's run must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
