"""Any language but English: all that is known of it is its description, a dictionary, wordfreq and simplemma."""
