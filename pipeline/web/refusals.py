"""Every refusal says why twice: `detail` for whoever calls the API, and `message` for a player."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import Request, status
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from pipeline.base.errors import BusyError, NotFoundError
from pipeline.console import note

STATUSES: dict[type, int] = {
    NotFoundError: status.HTTP_404_NOT_FOUND,
    BusyError: status.HTTP_429_TOO_MANY_REQUESTS,
}
_SENTENCE_END = re.compile(r"(?<=\.)\s+(?=[A-Z`])")
_COMMAND_LINE = re.compile(r"`[^`]+`|(?<![^\s(])--[a-z]")
# By the validator's name for the fault.
_FAULTS = {
    "missing": "is missing",
    "string_too_short": "is missing",
    "string_too_long": "is too long: {max_length} characters is the most",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_parsing": "must be a number",
    "greater_than": "must be above {gt}",
    "greater_than_equal": "must be {ge} or more",
    "less_than": "must be below {lt}",
    "less_than_equal": "must be {le} or less",
}


class Problem(BaseModel):
    detail: str
    message: str


async def refuse(request: Request, error: Exception) -> JSONResponse:
    """A message that names a file is for the server's owner alone."""
    detail, code = str(error), STATUSES.get(type(error), status.HTTP_400_BAD_REQUEST)
    if isinstance(error, OSError) or str(request.app.state.site.workspace.root) in detail:
        note(f"error: {detail}")
        detail = "a file of the server's workspace cannot be used. The server's terminal says which."
        code = status.HTTP_409_CONFLICT
    return _reply(detail, for_players(detail), code)


async def refuse_shape(_: Request, error: RequestValidationError) -> JSONResponse:
    """One sentence, like every other refusal. FastAPI's own reply repeats the input, which may not be text."""
    first = error.errors()[0]
    detail = f"{'.'.join(map(str, first['loc']))}: {first['msg']}."
    return _reply(detail, _fault_for_players(first), status.HTTP_422_UNPROCESSABLE_CONTENT)


def for_players(detail: str) -> str:
    """Without the sentences that name a command or a flag, which a page has no use for.

    >>> for_players("no word fits. Plain hangman is `--rules classic`. Check the letters.")
    'no word fits. Check the letters.'
    """
    sentences = [each for each in _SENTENCE_END.split(detail) if not _COMMAND_LINE.search(each)]
    return " ".join(sentences) or "this server is not set up for that."


def _fault_for_players(fault: Mapping[str, Any]) -> str:
    name = next(part for part in reversed(fault["loc"]) if isinstance(part, str)).replace("_", " ")
    problem = _FAULTS.get(fault["type"], "cannot be used").format_map(fault.get("ctx", {}))
    return f"the {name} {problem}."


def _reply(detail: str, message: str, code: int) -> JSONResponse:
    texts = {"detail": detail, "message": message}
    return JSONResponse({key: text.encode(errors="replace").decode() for key, text in texts.items()}, code)
