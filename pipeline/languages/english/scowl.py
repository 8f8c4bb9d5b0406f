"""The default dictionary."""

import gzip

from pipeline.workspace import BUNDLED

SCOWL = BUNDLED / "scowl-70.tsv.gz"
LICENCE = "SCOWL, copyright Kevin Atkinson and contributors; permissive, see SCOWL-copyright"


def read_sizes() -> dict[str, int]:
    """Each word with the smallest SCOWL size that lists it: 10 for the best known, up to 70."""
    fields = gzip.decompress(SCOWL.read_bytes()).decode("ascii").split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))
