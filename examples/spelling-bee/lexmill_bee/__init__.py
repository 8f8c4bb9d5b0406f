"""A spelling bee: make words from seven letters, always using the centre one."""

WORD_LISTS = ("bee",)  # for `--words bee=FILE` and `--game bee`
FIRST_COMMANDS = ("lexmill bee deal",)
