"""A YAML 1.2 document as plain data that remembers its lines.

Every scalar stays text, for the schema to read: `No` and `007` are names, and `8:00` is a time.
"""

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from townsfolk.errors import BadInput
from townsfolk.towns.entry import Location
from townsfolk.world.names import fold

MAX_VALUES = 1_000_000  # with aliases expanded
MAX_CHARACTERS = 50_000_000  # likewise
MAX_DEPTH = 20

_NOTHING = ("", "~", "null")
_ADVICE = "Indent with spaces, close every bracket, and put quotes around text that has ': ' in it."


class Document:
    def __init__(self, text: str, source: str) -> None:
        self._source = source
        self._values = self._characters = 0
        self._root = self._parse(text.replace("\N{NO-BREAK SPACE}", " "))  # as pasted from a web page
        self.data = self._read(self._root, 0) if self._root else None

    def line(self, location: Location) -> int:
        """The line of a value, or of the nearest thing around it that is in the document."""
        node, line = self._root, 0
        for step in location:
            if isinstance(node, SequenceNode) and isinstance(step, int):
                mark = node = _items(node)[step]
            elif isinstance(node, MappingNode) and (pair := _pairs(node).get(fold(str(step)))):
                mark, node = pair
            else:
                break
            line = mark.start_mark.line
        return line + 1

    def _parse(self, text: str) -> Node | None:
        try:
            root: Node | None = YAML(typ="safe", pure=True).compose(text)
        except MarkedYAMLError as error:
            line = error.problem_mark.line + 1
            cause = ", ".join(filter(None, (error.context, error.problem)))
            raise BadInput(f"{self._source}, line {line}: Not valid YAML ({cause}). {_ADVICE}") from None
        except (YAMLError, AssertionError, ValueError) as error:
            raise BadInput(f"{self._source} is not valid YAML: {str(error).splitlines()[0]}.") from None
        except RecursionError:
            raise BadInput(f"{self._source} is nested more than {MAX_DEPTH} deep.") from None
        return root

    def _read(self, node: Node, depth: int) -> object:
        self._values += 1
        if depth > MAX_DEPTH:
            raise self._mistake(node, f"Nested more than {MAX_DEPTH} deep. Does an alias hold itself?")
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            limit = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            raise self._mistake(node, f"With aliases expanded, the file has over {limit}. Use fewer.")
        if isinstance(node, SequenceNode):
            return [self._read(item, depth + 1) for item in _items(node)]
        if isinstance(node, MappingNode):
            return self._read_mapping(node, depth)
        self._characters += len(node.value)
        return None if _is_nothing(node) else node.value

    def _read_mapping(self, node: MappingNode, depth: int) -> dict[str, object]:
        entry: dict[str, object] = {}
        seen: set[str] = set()
        for key, value in node.value:
            if not isinstance(key.value, str):
                raise self._mistake(key, "A key must be plain text.")
            if fold(key.value) in seen:
                raise self._mistake(key, f"'{key.value}' is given twice. Is a '-' missing before an entry?")
            seen.add(fold(key.value))
            self._characters += len(key.value)
            item = self._read(value, depth + 1)
            if key.value != "<<":
                entry[key.value] = item
                continue
            for defaults in item if isinstance(item, list) else [item]:
                if not isinstance(defaults, dict):
                    raise self._mistake(key, "'<<' takes an alias of an entry, like <<: *family.")
                entry = defaults | entry
        return entry

    def _mistake(self, node: Node, message: str) -> BadInput:
        return BadInput(f"{self._source}, line {node.start_mark.line + 1}: {message}")


def _is_nothing(node: Node) -> bool:
    return node.value in _NOTHING and not getattr(node, "style", None)


def _items(node: SequenceNode) -> list[Node]:
    return [item for item in node.value if not _is_nothing(item)]


def _pairs(node: MappingNode) -> dict[str, tuple[Node, Node]]:
    return {fold(key.value): (key, value) for key, value in node.value}
