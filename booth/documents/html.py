"""Web pages, without their menus and footers. Markdown comes through here too."""

import re
from itertools import takewhile, zip_longest

import lxml.html
from lxml.etree import ParserError
from lxml.html import HtmlElement

from booth.documents.blocks import Block, Document
from booth.documents.sentences import with_superscript
from booth.documents.tables import Cell, table_blocks, unmerged

_UNSEEN = {"script", "style", "template", "noscript", "svg", "iframe", "head", "select", "textarea", "img"}
_FURNITURE = {"nav", "footer", "dialog"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog"}
_FURNITURE_NAMES = re.compile(
    r"(sphinx)?sidebar|nav(bar|igation|header|footer)?|breadcrumbs?|toc|toctree-wrapper|footer|headerlink"
    r"|hash-link|cookies?(-\w+)?|skip-link|sr-only|visually-hidden|admonition-title|footnote-ref(erence)?"
)
_INLINE = {
    *("a", "abbr", "acronym", "b", "bdi", "big", "cite", "code", "data", "dfn", "em", "font", "i", "ins"),
    *("kbd", "mark", "q", "samp", "small", "span", "strong", "sub", "time", "tt", "u", "var", "wbr"),
}
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"summary": 7, "dt": 7, "caption": 7}


def read_html(text: str) -> Document:
    page = parse_page(text)
    if page is None:
        return Document()
    title = " ".join((page.findtext(".//title") or "").split())
    canonical = page.xpath("//link[@rel='canonical']/@href")
    mains = page.xpath("//main | //*[@role='main']") or page.xpath("//article[count(//article) = 1]")
    blocks = _Walk(skip_furniture=True).blocks(mains[0] if mains else page)
    first = next((block.text for block in blocks if block.level == 1), "")
    url = canonical[0] if canonical and canonical[0].startswith("http") else None
    return Document(blocks, title=first or re.split(r" [|–—·] ", title)[0], url=url)


def fragment_blocks(text: str) -> list[Block]:
    page = parse_page(f"<body>{text}</body>")
    return [] if page is None else _Walk(skip_furniture=False).blocks(page)


def parse_page(text: str) -> HtmlElement | None:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        return lxml.html.document_fromstring(text.encode("utf-8", "replace"), parser=parser)
    except ParserError:
        return None


class _Walk:
    def __init__(self, *, skip_furniture: bool) -> None:
        self._skip_furniture = skip_furniture
        self._blocks: list[Block] = []
        self._text: list[str] = []
        self._links: list[tuple[str, str]] = []
        self._list_depth = 0

    def blocks(self, root: HtmlElement) -> list[Block]:
        self._children(root)
        self._flush()
        return self._blocks

    def _children(self, element: HtmlElement) -> None:
        self._text.append(element.text or "")
        for child in element:
            if not self._is_hidden(child):
                self._element(child)
            self._text.append(child.tail or "")

    def _element(self, element: HtmlElement) -> None:
        tag = element.tag
        if tag == "br":
            self._text.append(" ")
        elif tag == "sup":
            self._text.append(with_superscript("".join(self._text[-3:]), element.text_content()))
        elif tag in _INLINE:
            if tag == "a" and element.get("href"):
                self._links.append((" ".join(element.text_content().split()), element.get("href")))
            self._children(element)
        else:
            self._flush()
            self._block(element)
            self._flush()

    def _block(self, element: HtmlElement) -> None:
        tag = element.tag
        if tag in _HEADINGS:
            if heading := self._plain(element).strip("¶#§ \u200b"):
                self._blocks.append(Block("heading", heading, _HEADINGS[tag]))
        elif tag == "pre":
            self._blocks.append(Block("code", element.text_content().strip()))
        elif tag == "table" and not element.xpath(".//table | .//h1 | .//h2 | .//pre"):
            self._table(element)
        else:
            self._list_depth += tag == "li"
            self._children(element)
            self._flush()
            self._list_depth -= tag == "li"

    def _table(self, table: HtmlElement) -> None:
        for caption in table.iter("caption"):
            self._block(caption)
        rows = [row.xpath("th | td") for row in table.iter("tr")]
        if not rows:
            return
        cells = unmerged([[self._cell(cell) for cell in row] for row in rows])
        heads = len(list(takewhile(lambda row: all(cell.tag == "th" for cell in row), rows)))
        if 1 < heads < len(rows):  # "Price" over "Monthly" and "Yearly".
            names = zip_longest(*cells[:heads], fillvalue="")
            cells[:heads] = [[" ".join(dict.fromkeys(name)) for name in names]]
        self._blocks += table_blocks(cells, has_header=(heads > 0 or len(cells[0]) > 2) and any(cells[0]))

    def _cell(self, cell: HtmlElement) -> Cell:
        spans = (re.match(r"\s*[1-9]\d{0,3}", cell.get(name, "")) for name in ("colspan", "rowspan"))
        return Cell(self._plain(cell), *(int(span[0]) if span else 1 for span in spans))

    def _plain(self, element: HtmlElement) -> str:
        walk = _Walk(skip_furniture=self._skip_furniture)
        walk._children(element)
        return " ".join(" ".join([*(block.text for block in walk._blocks), "".join(walk._text)]).split())

    def _flush(self) -> None:
        text = " ".join("".join(self._text).split())
        if text:
            self._blocks.append(Block("item" if self._list_depth else "text", text, links=tuple(self._links)))
        self._text, self._links = [], []

    def _is_hidden(self, element: HtmlElement) -> bool:
        if element.tag in _UNSEEN or element.tag in ("del", "s", "strike"):
            return True
        if element.tag == "sup" and element.find("a") is not None:  # A footnote's mark.
            return True
        if not self._skip_furniture or element.tag in ("body", "main"):
            return False
        names = [*element.get("class", "").split(), "" if element.tag == "section" else element.get("id", "")]
        return (
            element.tag in _FURNITURE
            or (element.tag == "button" and not element.text_content().strip().endswith("?"))
            or element.get("role") in _FURNITURE_ROLES
            or (element.tag not in _HEADINGS and any(_FURNITURE_NAMES.fullmatch(name) for name in names))
        )
