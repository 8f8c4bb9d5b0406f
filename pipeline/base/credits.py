"""Licences. The credit that wordfreq asks for goes wherever its frequencies do."""

UNSTATED = "not stated"  # the licence of a maker's own file, unless the config gives one

_LICENCE = "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)"

WORDFREQ = (
    f"wordfreq data by Robyn Speer, {_LICENCE}. It draws on the SUBTLEX word lists by Marc Brysbaert and "
    "others, which are freely available data, and on OpenSubtitles (https://www.opensubtitles.org/), "
    "Google Books Ngrams, Wikipedia, ParaCrawl and the Leeds Internet Corpus."
)
SIMPLEMMA = (
    "simplemma by Adrien Barbaresi, MIT. Its data draws on Michal Měchura's lemmatization lists, ODbL 1.0 "
    f"(https://opendatacommons.org/licenses/odbl/1-0/); Wiktionary, by way of Kaikki, and UniMorph, {_LICENCE}; "
    "the Wikinflection corpus by Eleni Metheniti, CC BY 4.0; FreeLing; and spaCy's lookups data."
)
WORDFREQ_SHORT = "wordfreq (Robyn Speer; SUBTLEX; OpenSubtitles) CC BY-SA 4.0"
