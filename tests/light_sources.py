"""For tests of another language that need its letters, and not its vocabulary."""

from contextlib import contextmanager

import pytest

from pipeline.languages import usage
from pipeline.languages.generic.vocabulary import simplemma_lemmas


@contextmanager
def lightly():
    """The commonest words of wordfreq, and nothing of simplemma. Reading both whole takes seconds a language."""
    import wordfreq
    from simplemma.strategies import DefaultDictionaryFactory

    small, read = wordfreq.available_languages("small"), wordfreq.read_cBpack
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wordfreq, "available_languages", lambda _: small)
        patch.setattr(wordfreq, "read_cBpack", lambda path: read(path)[:500])
        patch.setattr(DefaultDictionaryFactory, "get_dictionary", lambda *_: {})
        usage.shares.cache_clear()
        simplemma_lemmas.cache_clear()
        try:
            yield
        finally:
            usage.shares.cache_clear()
            simplemma_lemmas.cache_clear()
            usage._homes.cache_clear()


@pytest.fixture
def light_sources():
    with lightly():
        yield
