"""The version, apart from the package's public names, which import nearly everything."""

__version__ = "0.3.0"
