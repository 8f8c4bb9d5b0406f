"""SCOWL's lists. `python -m pipeline.languages.english.scowl FOLDER` makes them from Debian's package."""

import gzip
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pipeline.base.letters import A_TO_Z
from pipeline.base.workspace import BUNDLED

SCOWL = BUNDLED / "scowl-70.tsv.gz"
BRITISH = BUNDLED / "scowl-70-british.tsv.gz"  # those that SCOWL, above, lacks
WIDE = BUNDLED / "scowl-80.txt.gz"  # those that both lack
REGIONS = BUNDLED / "scowl-regions.tsv.gz"
RARE_NAMES = BUNDLED / "scowl-rare-names.txt.gz"  # words of the default lists that are names above size 70
LICENCE = "SCOWL, copyright Kevin Atkinson and contributors; permissive, see SCOWL-copyright"
NOWHERE = "none"  # the region of a spelling that is standard in neither
COMMON_SIZE, WIDE_SIZE = 70, 80


def read_sizes(path: Path = SCOWL) -> dict[str, int]:
    """Each word with the smallest SCOWL size that lists it: 10 for the best known, up to 70."""
    fields = _fields(path)
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def read_words(path: Path) -> list[str]:
    """The words alone. The wide list gives no sizes."""
    return _fields(path)[:: 1 if path == WIDE else 2]


def read_rare_names() -> list[str]:
    return _fields(RARE_NAMES)


def read_regions() -> dict[str, str]:
    """US or GB, for each spelling that is standard there alone, and NOWHERE for a rare variant."""
    fields = _fields(REGIONS)
    return dict(zip(fields[::2], fields[1::2], strict=True))


def _fields(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode("ascii").split()


def write_lists(folder: Path) -> None:
    """From a folder of files such as `british-words.35`."""

    def listed(kinds: str, largest: int = WIDE_SIZE) -> dict[str, int]:
        files = [path for kind in kinds.split() for path in folder.glob(f"{kind}-words.*")]
        rows = [(int(path.suffix[1:]), word) for path in files for word in _words_in(path)]
        return {word: size for size, word in sorted(rows, reverse=True) if size <= largest}

    common = listed("english american variant_1 variant_2", COMMON_SIZE)
    british = listed("british british_z british_variant_1", COMMON_SIZE)
    wide = listed("english american british british_z variant_? british_variant_?")
    in_us, in_gb = listed("english american").keys(), listed("english british").keys()
    regions = dict.fromkeys(listed("american variant_1").keys() - in_gb, "US")
    regions |= dict.fromkeys(listed("british").keys() - in_us, "GB")
    regions |= dict.fromkeys(listed("british_variant_1").keys() - in_us - in_gb - regions.keys(), "GB")
    regions |= dict.fromkeys(wide.keys() - in_us - in_gb - regions.keys(), NOWHERE)
    _write(SCOWL, (f"{word}\t{size}" for word, size in common.items()))
    _write(BRITISH, (f"{word}\t{size}" for word, size in british.items() if word not in common))
    files = (path for kind in ("upper", "proper-names") for path in folder.glob(f"english-{kind}.[89]?"))
    names = {A_TO_Z.fold(name) for path in files for name in path.read_text("utf-8").split()}
    _write(RARE_NAMES, names & {*common, *british})
    _write(WIDE, wide.keys() - common.keys() - british.keys())
    _write(REGIONS, (f"{word}\t{region}" for word, region in regions.items()))


@cache
def _words_in(path: Path) -> list[str]:
    folded = (A_TO_Z.fold(text) for text in path.read_text("utf-8").split() if text.islower())
    return [word for word in folded if not A_TO_Z.flaw(word)]


def _write(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in sorted(lines)).encode()
    if not path.exists() or gzip.decompress(path.read_bytes()) != text:
        path.write_bytes(gzip.compress(text, mtime=0))


if __name__ == "__main__":
    write_lists(Path(sys.argv[1]))
