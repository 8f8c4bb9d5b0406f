"""The site's own scripts under Node."""

import json
import subprocess

from pipeline.site.linking import joined_scripts
from tests.support import CHECKOUT

FOLDERS = [CHECKOUT / "pipeline/games/plates" / name for name in ("site", "web")]
# All that these scripts ask of a page is its language.
PAGE = """const document = {
  getElementById: () => ({ textContent: JSON.stringify({ language: given.play?.language }) }),
};"""


def front_end(folder, script, **given):
    """What a script that imports the site's modules logs."""
    (folder / "check.js").write_text(script, "utf-8")
    joined = joined_scripts(folder / "check.js", FOLDERS)
    (folder / "check.mjs").write_text(f"const given = {json.dumps(given)};\n{PAGE}\n{joined}", "utf-8")
    return json.loads(subprocess.check_output(["node", folder / "check.mjs"]))
