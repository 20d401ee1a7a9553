"""XML from strangers: no entities, no network, bounded size and depth."""

from typing import TypeAlias

from lxml import etree

from candidates.reading import limits
from candidates.reading.document import UnreadableFile
from localisation.sentences import storable
from vocabulary.files.archive import Archive

Element: TypeAlias = etree._Element

_ENTITIES = storable("The XML declares entities, which are not allowed because they can be abused.")
_TOO_DEEP = "boolean(" + "/*" * (limits.MAX_NESTING + 1) + ")"


def parse_xml(data: bytes) -> Element:
    if b"<!ENTITY" in data:
        raise UnreadableFile(_ENTITIES)
    elements = data.count(b"<") - data.count(b"</") if len(data) > limits.MAX_LINES else 0
    if elements > limits.MAX_ELEMENTS:
        raise UnreadableFile(limits.TOO_MANY_ELEMENTS)
    # Parsers are not shared, as threads would queue on one. A huge tree allows embedded photos.
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        huge_tree=True,
        collect_ids=False,  # LibreOffice may give two lists one id
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in str(error):
            raise UnreadableFile(limits.TOO_DEEP) from error
        raise UnreadableFile(
            storable("The XML is damaged or cut short (line %(line)s).", line=error.lineno)
        ) from error
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise UnreadableFile(_ENTITIES)
    if elements > limits.MAX_LINES and sum(1 for _ in root.iter("{*}p")) > limits.MAX_LINES:
        raise UnreadableFile(limits.TOO_MUCH_TEXT)  # even empty paragraphs cost memory to lay out
    refuse_deep_nesting(root)
    return root


def xml_part(archive: Archive, name: str) -> Element | None:
    return parse_xml(archive.read(name)) if name in archive.names else None


def refuse_deep_nesting(root: Element) -> None:
    if root.xpath(_TOO_DEEP):
        raise UnreadableFile(limits.TOO_DEEP)


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
