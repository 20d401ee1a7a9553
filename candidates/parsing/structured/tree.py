"""One way to walk XML and JSON: by local names, in any letter case, with anything missing."""

import re
from html import unescape
from typing import Any

_BREAK = re.compile(r"<(?:br|/?(?:p|li|div|ul|ol|tr|h\d))\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|sub|sup|font|table|tbody|td|th|img)\b[^<>]*>", re.IGNORECASE
)


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2].lower()


class Node:
    """An element, an attribute or a JSON value. A path is names joined by "/"."""

    def __init__(self, content: Any = None) -> None:
        self.content = content
        self._children: dict[str, list[Node]] | None = None

    def __bool__(self) -> bool:
        return self.content is not None

    @property
    def children(self) -> dict[str, list["Node"]]:
        if self._children is None:
            self._children = {}
            for name, content in self._members():
                items = content if isinstance(content, list) else [content]
                self._children.setdefault(local_name(name), []).extend(map(Node, items))
        return self._children

    def _members(self) -> list[tuple[str, Any]]:
        if isinstance(self.content, dict):
            return list(self.content.items())
        if not hasattr(self.content, "tag"):
            return []
        elements = [(child.tag, child) for child in self.content if isinstance(child.tag, str)]
        return elements + self.content.items()

    def all(self, *paths: str) -> list["Node"]:
        found = []
        for path in paths:
            nodes = [self]
            for name in path.lower().split("/"):
                nodes = [child for node in nodes for child in node.children.get(name, ())]
            found += nodes
        return found

    def one(self, *paths: str) -> "Node":
        return next(iter(self.all(*paths)), Node())

    def texts(self, *paths: str) -> list[str]:
        """Each text that is not empty; with no path, the node's own."""
        nodes = self.all(*paths) if paths else [self]
        return [text for node in nodes if (text := node._own_text().strip())]

    def text(self, *paths: str) -> str:
        """The first text that is not empty."""
        return next(iter(self.texts(*paths)), "")

    def prose(self, *paths: str) -> str:
        """All the texts, one to a line, without the HTML that editors leave in them."""
        return "\n".join(unescape(_TAG.sub("", _BREAK.sub("\n", t))) for t in self.texts(*paths))

    def is_true(self, *paths: str) -> bool:
        return self.text(*paths).lower() in ("true", "1")

    def leaves(self) -> list[str]:
        """The text of every JSON value or childless element below, leaving out attributes."""
        if hasattr(self.content, "tag"):
            elements = self.content.iter("{*}*")
            return [text for e in elements if len(e) == 0 and (text := Node(e).prose())]
        below = [leaf for nodes in self.children.values() for n in nodes for leaf in n.leaves()]
        return below or self.texts()

    def _own_text(self) -> str:
        if hasattr(self.content, "tag"):
            return "".join(self.content.itertext())
        if isinstance(self.content, float):  # some tools write the year 2002 as 2002.0
            return str(self.content).removesuffix(".0")
        return str(self.content) if isinstance(self.content, str | int) else ""


def xml_root(roots: list[Any], name: str) -> Node:
    return Node(next((root for root in roots if local_name(root.tag) == name.lower()), None))
