"""The two ways in which work stops early. Each message names the cause and the remedy."""


class BadInput(Exception):
    """Something the user gave us cannot be used."""


class Misnamed(BadInput):
    """The check before a run found the model's name, address or key to be wrong."""


class Paused(Exception):
    """The model cannot go on for now. Nothing is lost, and the run can be resumed."""
