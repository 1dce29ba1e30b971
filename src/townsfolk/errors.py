"""The two ways in which work stops early. Each message names the cause and the remedy."""


class BadInput(Exception):
    """Something the user gave us cannot be used."""


class Paused(Exception):
    """The model cannot go on for now. Nothing is lost, and the run can be resumed."""
