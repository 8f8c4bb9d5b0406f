"""The maker's colours, icon and own files, and the manifest by which a phone installs the site."""

import json
import re
import struct
import zlib
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.console import note
from pipeline.site.colors import BLACK, WHITE, Color, hexed, ink_on, mixed, readable, rgb
from pipeline.site.config import SiteRules

HERE = Path(__file__).parent
ICONS = ("icon.svg", "icon.png")
EXTRA_STYLES = "extra.css"
SMALLEST_ICON = 144  # pixels; Chromium installs no site with less
DARK_CONTRAST = 6.5  # a colour that is only just readable looks muddy in the dark
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
# Hidden files and editors' backups may be private, as .git and .env are. Hosts read a few hidden ones.
_PRIVATE = re.compile(r"\.(?!(htaccess|nojekyll|well-known)$).*|.*(~|\.bak)|Thumbs\.db|desktop\.ini")


class Brand:
    def __init__(self, rules: SiteRules, workspace: Workspace) -> None:
        self.rules, self.folder = rules, workspace.config_file.with_name("site")
        self.files = _own_files(self.folder)
        if not self.files.keys() & ICONS:
            self.files |= _tinted_icons(rgb(rules.colors.accent))
        self.icons = [name for name in ICONS if name in self.files]
        self._sizes = {"icon.svg": "any"} | (
            {"icon.png": self._png_size()} if "icon.png" in self.files else {}
        )
        # Apps that draw a link's preview read no SVG.
        self.preview = next(
            (name for name in ("preview.png", "preview.jpg", "icon.png") if name in self.files), None
        )
        if not self.preview:
            note(
                f"Link previews and iPhones cannot show an SVG. Put an icon.png of 512 pixels in {self.folder} too."
            )

    def styles(self) -> str:
        colors = self.rules.colors
        accent, paper, dark_paper = map(rgb, (colors.accent, colors.paper, colors.paper_dark))
        # The grounds are a little beyond base.css's --well, which is the hardest to read on.
        dark_accent = readable(accent, mixed(dark_paper, WHITE, 0.1), DARK_CONTRAST)
        pairs = {
            "paper": (paper, dark_paper),
            "accent": (accent, dark_accent),
            "on-accent": (ink_on(accent), ink_on(dark_accent)),
            "accent-ink": (readable(accent, mixed(paper, BLACK, 0.06)), dark_accent),
        }
        lines = (f"  --{name}: light-dark({', '.join(map(hexed, pair))});\n" for name, pair in pairs.items())
        return f":root {{\n{''.join(lines)}}}\n"

    def manifest(self, title: str, description: str, locale: str) -> bytes:
        """It starts at the page and not its folder, which itch.io does not serve."""
        manifest = {
            "name": title,
            "description": description,
            "lang": locale,
            "start_url": "index.html",
            "scope": "./",
            "display": "standalone",
            "background_color": self.rules.colors.paper,
            "theme_color": self.rules.colors.accent,
            "icons": [{"src": name, "sizes": self._sizes[name]} for name in self.icons],
        }
        return json.dumps(manifest, indent=2).encode()

    def _png_size(self) -> str:
        picture, path = self.files["icon.png"], self.folder / "icon.png"
        if not picture.startswith(_PNG) or len(picture) < len(_PNG) + 8:
            raise LexmillError(f"{path} is not a PNG picture. Save it as one.")
        width, height = struct.unpack_from(">II", picture, len(_PNG))
        if width != height or width < SMALLEST_ICON:
            note(f"{path} is {width} by {height} pixels. To install the site, phones need a square of 512.")
        return f"{width}x{height}"


def _own_files(folder: Path) -> dict[str, bytes]:
    files = {}
    for path in (folder, *sorted(folder.rglob("*"))):
        name = path.relative_to(folder)
        if any(map(_PRIVATE.fullmatch, name.parts)):
            continue
        if path.is_symlink():  # it could publish any file of the machine
            raise LexmillError(f"{path} is a link. Put a copy of what it points to there.")
        if name.parts and path.is_file():
            files[name.as_posix()] = path.read_bytes()
    return files


def _tinted_icons(ground: Color) -> dict[str, bytes]:
    """Ours are white on black. The PNG has a palette of greys, so only that is rewritten."""
    ink = ink_on(ground)
    drawing = (
        (HERE / "icon.svg").read_text("utf-8").replace("black", hexed(ground)).replace("white", hexed(ink))
    )
    before, _, after = (HERE / "icon.png").read_bytes().partition(b"PLTE")
    size = int.from_bytes(before[-4:])
    palette = b"PLTE" + b"".join(bytes(mixed(ground, ink, grey / 255)) for grey in after[:size:3])
    picture = before + palette + zlib.crc32(palette).to_bytes(4) + after[size + 4 :]
    return {"icon.svg": drawing.encode(), "icon.png": picture}
