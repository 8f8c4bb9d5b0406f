"""Words that are mostly used as names, such as *china*, which make unfair daily words."""

# `frequency` leaves out a word's uses as a name, and `zipf` does not. China keeps 0.02 of its uses, and smith 0.26.
LEAST_OWN_USES = 1 / 3

# SQL over a table that has those columns of `words`.
IS_MOSTLY_A_NAME = f"(frequency < {LEAST_OWN_USES} * pow(10, zipf) * familiarity)"
