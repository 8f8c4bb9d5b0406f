"""One small build for each language. Tests only read them."""

from functools import cache

import pytest

from pipeline.base.workspace import DEFAULTS
from pipeline.config import Config
from pipeline.languages import Language
from tests.support import Mill

CODES = ["en-US", *sorted(path.stem for path in (DEFAULTS.parent / "languages").glob("*.toml"))]
LANGUAGES = {code: Config({"language": {"code": code}}).section(Language) for code in CODES}

LISTS = {
    "fr": """
        cheval chevaux élève élèves chanter chantons chantassions chaudronnassions grand grande grandes œuvre maison
        maisons frappes putain enculer enculés assassinat tuer tuons bordelais abstème rapide rapidement Paris
        http homosexualité recevoir journal
    """,
    "es": """
        año años ano niño niños nación naciones lápiz lápices cantar cantábamos llega vaca jorge mañana pequeño pingüino
        coño cono matar mataron aceleración España administración administraciones pila
    """,
    "de": """
        Haus Häuser Tür Türen Straße Straßen Haupt Arbeit Zeit Vater Väter Vaters Auto Autos schön schon gehen ging
        Wissen Schaft Wissenschaft Mord Fall Marsch Arsch Buch Laden ADAC London Peter Bibliothek Bestand
        Haustür Haustüren Arbeitszeit Hauptstraße Mordfall Bibliotheksbestand
    """,
}


def configured(root, code, toml=""):
    mill = Mill(root)
    mill.configure(f'[language]\ncode = "{code}"\n{toml}')
    return mill


def rows_of(mill):
    return dict(mill.sql("SELECT word, words FROM words"))


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    @cache
    def build(code):
        mill = configured(tmp_path_factory.mktemp(code), code, "[dictionary]\nuse_default = false\n")
        mill.write("data/raw/dictionaries/list.txt", "\n".join(LISTS[code].split()))
        if code == "de":
            mill.write("data/raw/dictionaries/de.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n")
            mill.write("data/raw/dictionaries/de.dic", "3\nBerlin/S\nEuro/S\nOktober/S\n")
        mill.run("build", "puzzles")
        return mill

    return build
