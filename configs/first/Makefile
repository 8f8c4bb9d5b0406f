LEXMILL ?= lexmill
PYTHON ?= python3

.PHONY: site build diff preview

# Build the tables, and export the site from them.
site: build
	$(LEXMILL) export --format site site

build:
	$(LEXMILL) build

# Show what the last build changed.
diff:
	$(LEXMILL) builds diff

# Play the site at http://localhost:8000.
preview: site
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory site
