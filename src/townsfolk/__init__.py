"""A town of generative agents who remember, reflect, plan and talk.

The public names are imported when first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from townsfolk.version import __version__ as __version__

if TYPE_CHECKING:
    from townsfolk.api import *  # noqa: F403
else:

    def __getattr__(name):
        from importlib.util import find_spec

        submodule = name.islower() and (name.startswith("_") or find_spec(f"townsfolk.{name}"))
        if (name == "__all__" or not submodule) and hasattr(api := import_module("townsfolk.api"), name):
            return getattr(api, name)
        raise AttributeError(f"module 'townsfolk' has no attribute {name!r}")

    def __dir__():
        return [*globals(), *__getattr__("__all__")]
