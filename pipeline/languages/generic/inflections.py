"""Which word a spelling is a form of.

simplemma proposes a lemma, and the dictionary's own families stand in where it has none. Where a noun and a verb
form are spelled alike, their frequencies decide.
"""

from collections.abc import Sequence

from pipeline.languages.generic.endings import BY_ENDING, Endings
from pipeline.languages.generic.families import Family
from pipeline.languages.generic.vocabulary import Vocabulary
from pipeline.languages.tagging import NO_LEMMA, Inflection

# A spelling that is a noun and a verb form too counts as the noun if its plural has this share of its use.
PLURAL_SHARE = 0.1
# But it is the verb's if a longer form of the verb has this share of its use, or the second if simplemma disagrees.
LONGER_FORM_SHARE, AGAINST_SIMPLEMMA = 0.15, 0.6
# A noun used this many times as much as its supposed lemma is a word of its own: vaca is not from vaco.
OVER_LEMMA = 3
# With no Hunspell entry to go by, a form is a word of its own if its own forms have this share of its use.
OWN_FORMS_SHARE = 0.3
# Of two spellings that one verb has, such as cambio and cambió, one that is a noun too keeps this share of its use.
SHARED_SPELLING = 0.3
# A form of two verbs goes to simplemma's, unless the other is used this many times as much.
RIVAL_LEAD = 10
# An ending marked `?` is also a case ending. It makes a plural if the form has this share of the noun's use.
DOUBTFUL_PLURAL_SHARE = 0.2
# An infinitive is a noun's plural instead if the singular is used this many times as much as the verb's forms.
OVER_VERB_FORMS = 1.5
# A noun that is spelled as a declined adjective is that, if the adjective's lesser forms have this share of its use.
DECLINED_SHARE = 0.2

BY_SIMPLEMMA = "simplemma gives its lemma"
BY_STEM = "the dictionary makes it from that stem"
AS_NOUN = "it is a word in its own right, and used as one"


class Inflections:
    def __init__(self, vocabulary: Vocabulary, usual_parts: Sequence[str]) -> None:
        """wordfreq counts ß as ss. Of two such spellings, the ß is right only in one of the `usual_parts`."""
        self.known, self.usual_parts = vocabulary, usual_parts
        self.endings = Endings(vocabulary.language)
        self._ending = self.endings.between

    def spelling(self, word: str) -> str:
        """The commonest. wordfreq folds case, so of Gut and gut the plain word wins, and of Haus and haus the noun."""
        spellings = self.known.spellings(word)
        if len(spellings) == 1:
            return spellings[0]

        def merit(spelling: str) -> tuple[object, ...]:
            is_base = self.known.lemmas.get(spelling, spelling) == spelling
            is_plain = is_base and spelling.islower()
            if is_plain and spelling.capitalize() in spellings:
                is_plain = not self._is_mostly_plural(spelling)
            elif spelling.islower() and spelling.capitalize() in spellings:
                is_plain = self._is_mostly_adjective(spelling)
            share = self.known.share(spelling)
            if is_base and self._shares_a_verb(spelling, spellings):
                share *= SHARED_SPELLING
            is_usual = any(map(spelling.lower().__contains__, self.usual_parts))
            return (
                share,
                is_usual,
                len(spelling) == len(spelling.casefold()),
                is_plain,
                spelling.istitle(),
                is_base,
            )

        return max(sorted(spellings), key=merit)

    def _shares_a_verb(self, spelling: str, spellings: Sequence[str]) -> bool:
        verbs = filter(self.known.is_verb_family, self.known.families.get(spelling, ()))
        return any(each != spelling and each in family for family in verbs for each in spellings)

    def of(self, spelling: str) -> Inflection:
        known = self.known
        families, said = known.families.get(spelling, ()), known.lemmas.get(spelling)
        if len(families) == 1 and known.is_verb_family(family := families[0]) and said in (None, family[0]):
            if spelling != family[0]:  # three words in four, which need no more thought
                return Inflection(family[0], "inflected", BY_SIMPLEMMA if said else BY_STEM)
            return Inflection(spelling, "base", NO_LEMMA)
        found = self._proposed(spelling)
        if self._may_be_plural(spelling) and (singular := self._singular(spelling, found.lemma)):
            return Inflection(singular, "plural", BY_ENDING)
        return found

    def _proposed(self, spelling: str) -> Inflection:
        """Its lemma, whether or not it is a plural."""
        known = self.known
        said, families = known.lemmas.get(spelling), known.families.get(spelling, ())
        if said and said != spelling and families and not self._may_be_lemma(said, spelling):
            said = None
        if said == spelling and self._is_declined(spelling, families):
            said = None
        verbs = [family for family in families if family[0] != spelling and known.is_verb_family(family)]
        others = [family[0] for family in families if not known.is_verb_family(family)]
        if said == spelling or (not said and any(family[0] == spelling for family in families)):
            verb = None if known.is_verb(spelling) else self._busy_verb(spelling, verbs, AGAINST_SIMPLEMMA)
            return Inflection(verb, "inflected", BY_STEM) if verb else Inflection(spelling, "base", NO_LEMMA)
        if not said:
            stem = max((family[0] for family in families), key=known.share, default=None)
            return Inflection(stem, "inflected", BY_STEM) if stem else Inflection(spelling, "base", NO_LEMMA)
        if not families and self._has_own_forms(spelling):
            return Inflection(spelling, "base", AS_NOUN)
        if known.is_verb(said):
            is_conjugated = any(family[0] == said for family in verbs)
            is_noun = self._may_be_noun(spelling, others, is_conjugated) and self._has_plural_in_use(spelling)
            if is_noun and not self._busy_verb(spelling, verbs, LONGER_FORM_SHARE):
                return Inflection(spelling, "base", AS_NOUN)
            rivals = (family[0] for family in verbs if len(known.families[family[0]]) == 1)
            if known.share(rival := max(rivals, key=known.share, default=said)) > RIVAL_LEAD * known.share(
                said
            ):
                return Inflection(rival, "inflected", BY_STEM)
        elif verb := self._busy_verb(spelling, verbs, AGAINST_SIMPLEMMA):
            return Inflection(verb, "inflected", BY_STEM)
        elif known.share(spelling) > OVER_LEMMA * known.share(said) and self._has_plural_in_use(spelling):
            return Inflection(spelling, "base", AS_NOUN)
        return Inflection(said, "inflected", BY_SIMPLEMMA)

    def _has_own_forms(self, spelling: str) -> bool:
        """simplemma gives uscita to uscire, but uscite to uscita, which so is a word of its own."""
        share = self.known.share
        return sum(map(share, self.known.used_forms(spelling))) > OWN_FORMS_SHARE * share(spelling) > 0

    def _is_declined(self, spelling: str, families: Sequence[Family]) -> bool:
        """simplemma lists kulturelle as a word. Where case rules out a noun, a stem with a short ending is a form."""
        is_no_noun = self.known.language.capital_nouns and spelling.islower()
        return (
            is_no_noun
            and bool(families)
            and all(
                stem != spelling and len(spelling) <= len(stem) + 2 and spelling[:2] == stem[:2]
                for stem, *_ in families
            )
        )

    def _may_be_lemma(self, said: str, spelling: str) -> bool:
        """simplemma has some lemmas that are long out of use, and some that are forms themselves: volverse."""
        families = self.known.families.get(said, ())
        if not families:
            return self.known.share(said) > self.known.share(spelling)
        if self.known.lemmas.get(said) == said and self._ending(said, spelling):
            return True  # a noun that the dictionary makes from a verb, as it does administración
        return any(family[0] == said or not self.known.is_verb_family(family) for family in families)

    def _busy_verb(self, spelling: str, verbs: list[Family], least: float) -> str | None:
        """A verb whose longer forms show that the spelling is mostly its own: llegan and llegado, for llega."""
        share, lemmas = self.known.share, self.known.lemmas
        for stem, *forms in verbs:
            longer = (
                form
                for form in forms
                if form.startswith(spelling) and form != spelling and lemmas.get(form, stem) == stem
            )
            no_plurals = (
                form for form in longer if not any(self._ending(of, form) for of in (spelling, stem))
            )
            used = max(map(share, no_plurals), default=0.0)
            if used > least * share(spelling):
                return stem
        return None

    def _may_be_noun(self, spelling: str, stems: list[str], is_conjugated: bool) -> bool:
        """Whether the dictionary has a verb form as a noun or an adjective too."""
        known = self.known
        if not stems or not self._has_noun_case(spelling):
            return False
        # A bare entry is an irregular verb form, unless the verb's own family has it already.
        own = [family for family in known.families[spelling] if family[0] == spelling]
        return is_conjugated or any(self._ending(spelling, form) for family in own for form in family[1:])

    def _has_plural_in_use(self, spelling: str) -> bool:
        share = self.known.share
        plurals = self.endings.added(spelling) if self._has_noun_case(spelling) else ()
        return max(map(share, plurals), default=0.0) > PLURAL_SHARE * share(spelling)

    def _has_noun_case(self, spelling: str) -> bool:
        return spelling.istitle() or not self.known.language.capital_nouns

    def _may_be_plural(self, spelling: str) -> bool:
        return self._has_noun_case(spelling) and spelling.endswith(self.endings.plurals)

    def _singular(self, spelling: str, lemma: str) -> str | None:
        known = self.known
        families = known.families.get(spelling, ())
        if not families and spelling in known.lemmas:  # nothing else speaks for another singular
            return lemma if lemma != spelling and self._is_plural(spelling, lemma) else None
        is_own_word = known.lemmas.get(spelling) == spelling
        if is_own_word and any(family[0] == spelling for family in families):
            return None
        kin = [family for family in families if family[0] != spelling and not known.is_verb_family(family)]
        relatives = [form for family in kin for form in family] + [known.lemmas.get(spelling, lemma), lemma]
        if not kin:  # no family shows that grandes is from grande
            relatives += [
                each
                for each in self.endings.cut(spelling)
                if (known.has(known.fold(each)) if not families else known.lemmas.get(each) in (each, lemma))
            ]
        found = [
            each
            for each in dict.fromkeys(relatives)
            if each != spelling and self._is_plural(spelling, each) and (kin or not known.is_verb(each))
        ]
        for singular in sorted(found, key=lambda each: (each != lemma, -known.share(each))):
            if is_own_word and known.share(singular) < known.share(spelling):
                continue
            base = self._proposed(singular).lemma
            if base == singular:
                if (
                    not known.is_verb(lemma)
                    or kin
                    or known.share(spelling) > PLURAL_SHARE * known.share(base)
                ):
                    return singular
            elif (kin or not known.is_verb(base)) and not self._ending(base, singular):
                return singular
        return None

    def _is_plural(self, form: str, singular: str) -> bool:
        ending = self._ending(singular, form)
        if ending is None or not ending.is_doubtful:
            return ending is not None
        known = self.known
        others = (each for family in known.families.get(singular, ()) for each in family if each != singular)
        has_another = any(
            (found := self._ending(singular, each)) and not found.is_doubtful for each in others
        )
        return not has_another and known.share(form) > DOUBTFUL_PLURAL_SHARE * known.share(singular)

    def _is_mostly_adjective(self, form: str) -> bool:
        """Whether Helle is rather helle, by the other declined forms. The commonest may be the noun's plural."""
        known = self.known
        if known.is_verb(lemma := known.lemmas.get(form, form)):
            return False
        others = sorted(map(known.share, set(known.used_forms(lemma)) - {form}))
        return sum(others[:-1]) > DECLINED_SHARE * known.share(form)

    def _is_mostly_plural(self, infinitive: str) -> bool:
        """Whether regeln is rather Regeln, by the forms that only the noun or only the verb has."""
        known = self.known
        singular = known.lemmas.get(infinitive.capitalize(), "").casefold()
        if singular == infinitive or not self._ending(singular, infinitive) or not known.is_verb(infinitive):
            return False
        forms = {form for family in known.families.get(infinitive, ()) for form in family}
        forms = forms or set(known.used_forms(infinitive))
        return known.share(singular) > OVER_VERB_FORMS * sum(
            map(known.share, sorted(forms - {infinitive, singular}))
        )
