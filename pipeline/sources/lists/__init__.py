"""One reader for each format of word list. `wordlist.read_listing` chooses among them."""
