"""The entries of a town file as YAML, for people to read and edit."""

import yaml


class OneLine(dict[str, object]):
    """An entry that is written like {name: Reed Cafe, kind: cafe}."""


class _Dumper(yaml.CSafeDumper):
    pass


_Dumper.add_representer(OneLine, lambda dumper, entry: dumper.represent_mapping("tag:yaml.org,2002:map", entry, True))
_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))


def as_yaml(data: object) -> str:
    """A tuple is written on one line too."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
