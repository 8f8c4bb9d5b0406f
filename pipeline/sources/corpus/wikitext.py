"""The prose of a wiki page, without its markup.

Templates are dropped and not expanded, so nothing needs a parse tree, and each step is one pass over the page.
"""

import html
import re

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_NOT_PROSE = re.compile(
    r"<(/?)(ref|references|math|chem|ce|code|pre|source|syntaxhighlight|gallery|imagemap|timeline|score|hiero"
    r"|graph|mapframe|maplink|table|templatedata|inputbox|categorytree|includeonly|style|script)\b([^<>]*)>",
    re.IGNORECASE,
)
_TEMPLATE = re.compile(r"\{\{|\}\}")
_TABLE = re.compile(r"\n[ :]*\{\||\n *\|\}")
_TABLE_ROW = re.compile(r"\n[ :]*(?:[|!]|\{\|).*")  # of a table that a template opened or closed
_PLAIN_LINK = re.compile(r"\[\[(?!\s*(?i:file|image|category)\s*:)(?:[^][|]*+\|([^][]*+)|([^][|:]*+))\]\]")
_LINK = re.compile(r"\[\[|\]\](?!\](?!\]))")
_NOT_SHOWN = re.compile(r"\s*(?:file|image|category)\s*:", re.IGNORECASE)
_OTHER_LANGUAGE = re.compile(r"(?:[a-z]{2,3}(?:-[a-z]+)*|simple):")
_ADDRESS = re.compile(r"(?:https?://|ftp://|mailto:|www\.|\[//)[^\s\]<>]*")
_INLINE_TAG = re.compile(r"</?(?:b|i|u|s|em|strong|span|small|big|nowiki|abbr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_MAGIC = re.compile(r"__[A-Z]+__|ISBN(?:-1[03])?:? *\d[\dX-]*|PMID \d+")
_EMPHASIS = re.compile(r"''+")
_ENDING = re.compile(r"s\b")
_LONGEST_TITLE = 300
# Before any other colon stands a part of the title, as in [[Star Trek: Voyager]].
_NAMESPACE = re.compile(
    r"(?::?(?:[a-z][a-z-]*|Wik\w+|W|WP|Help|Special|Template|Portal|User|Talk|Category|File|Image|Media|Commons):)*:?"
)


def prose(page: str) -> str:
    """
    >>> prose("'''Cats'''{{efn|{{small|x}}}} chase [[Mouse|mice]].<ref>Smith</ref>").split()
    ['Cats', 'chase', 'mice.']
    """
    text = _without_elements(_COMMENT.sub("", page))
    text = _without_nested("\n" + text, _TEMPLATE, "{{")
    text = _TABLE_ROW.sub("\n", _without_nested(text, _TABLE, "{|"))
    text = _links_as_shown(_PLAIN_LINK.sub(lambda link: link[1] or link[2] or "", text))
    text = _TAG.sub(" ", _INLINE_TAG.sub("", text))
    return html.unescape(_without_emphasis(_MAGIC.sub(" ", _ADDRESS.sub(" ", text))))


def _without_emphasis(text: str) -> str:
    """Of the three marks in ''ship'''s, two end the italics and one is an apostrophe. So it is with four in bold."""
    return _EMPHASIS.sub(lambda marks: "'" * _has_apostrophe(marks), text)


def _has_apostrophe(marks: re.Match[str]) -> bool:
    if len(marks[0]) != 3 or not _ENDING.match(marks.string, marks.end()):
        return len(marks[0]) == 4
    start = max(0, marks.start() - _LONGEST_TITLE)
    before = _EMPHASIS.findall(marks.string[start : marks.start()].rpartition("\n")[2])
    return bool(before) and len(before[-1]) == 2


def _prefix_length(target: str) -> int:
    prefix = _NAMESPACE.match(target)
    return prefix.end() if prefix else 0


def _without_elements(text: str) -> str:
    spans: list[tuple[int, int]] = []
    starts: dict[str, list[int]] = {}
    for tag in _NOT_PROSE.finditer(text):
        unclosed = starts.setdefault(tag[2].lower(), [])
        if tag[1] and unclosed and not tag[3].strip():
            spans.append((unclosed.pop(), tag.end()))
        elif not tag[1] and not tag[3].rstrip().endswith("/"):
            unclosed.append(tag.start())
    return _without(text, spans)


def _without_nested(text: str, brackets: re.Pattern[str], opener: str) -> str:
    """A bracket that is never closed hides nothing."""
    spans, unclosed = [], []
    for bracket in brackets.finditer(text):
        if bracket[0].endswith(opener):
            unclosed.append(bracket.start())
        elif unclosed:
            spans.append((unclosed.pop(), bracket.end()))
    return _without(text, spans)


def _links_as_shown(text: str) -> str:
    """Pictures, categories and other languages go, captions and all. Other links leave their label."""
    spans, unclosed = [], []
    for bracket in _LINK.finditer(text):
        if bracket[0] == "[[":
            unclosed.append(bracket.end())
        elif unclosed:
            start = unclosed.pop()
            target, has_label, _ = text[start : min(bracket.start(), start + _LONGEST_TITLE)].partition("|")
            if _NOT_SHOWN.match(target) or (not has_label and _OTHER_LANGUAGE.match(target)):
                spans.append((start, bracket.start()))
            else:
                spans.append((start - 2, start + (len(target) + 1 if has_label else _prefix_length(target))))
                spans.append((bracket.start(), bracket.end()))
    return _without(text, spans, "")


def _without(text: str, spans: list[tuple[int, int]], gap: str = " ") -> str:
    kept, position = [], 0
    for start, end in sorted(spans):
        kept.append(text[position:start])
        position = max(position, end)
    return gap.join([*kept, text[position:]])
