"""Every stored format carries a version, which is read before anything else is."""

import msgspec

from pipeline.base.errors import LexmillError


class _Versioned(msgspec.Struct):
    format_version: int


def require_known_format(what: object, version: int, newest: int) -> None:
    if version > newest:
        raise LexmillError(
            f"{what} is in format {version}, but this Lexmill reads formats up to {newest}. Upgrade Lexmill."
        )


def require_known_json(data: bytes | str, what: object, newest: int) -> None:
    """Refuse a JSON object that a later Lexmill wrote. Raises msgspec.DecodeError if it has no version."""
    require_known_format(what, msgspec.json.decode(data, type=_Versioned).format_version, newest)
