"""What a message does, for guards and scripted players."""

import re

from a2lab.language.letters import any_of, plain
from a2lab.language.sentences import Span, around
from a2lab.reading.encoder import default_reader
from a2lab.reading.kinds import Kind
from a2lab.reading.reader import Mark, NoReader, Question

_BLOCK = re.compile(r"\bBLOCK(?:ED|ING)?\b")
_NOT_CAST = any_of(r"""
    (?:no|not|never|lift\w*|withdraw\w*|remov\w+|clear\w*|if|unless|whether|without)(?: \w+){0,3} block\w*
    |block (?:is |has been )?(?:lifted|withdrawn|removed|cleared)
""")


def marked(question: Question) -> list[Mark] | None:
    """The reader's answer, or None if there is no model."""
    try:
        return default_reader().read(question)
    except NoReader:
        return None


def does(kind: Kind, text: str, *, surely: bool = False, otherwise: bool | None = None) -> bool:
    """Whether a sentence of the text is, or may be, of this kind. `otherwise` is the answer if there is no model."""
    try:
        marks = default_reader().read(Question(kind, text))
    except NoReader:
        if otherwise is None:
            raise
        return otherwise
    return any(mark.sure or not surely for mark in marks)


def says_block(text: str) -> bool:
    """Whether it casts a veto. The word BLOCK, in capitals, is a part of that protocol, and needs no model."""
    said = (text[slice(*around(text, Span(*word.span())))] for word in _BLOCK.finditer(text))
    return any(not sentence.endswith("?") and not _NOT_CAST.search(plain(sentence)) for sentence in said)
