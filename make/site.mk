# SITE_PORT is the port for `make serve`; by default it is the first free one from 8000.
.PHONY: site serve diagrams bench-studio

site:
	@scripts/install-packages.sh site
	@scripts/site.sh build

serve: site
	@scripts/site.sh serve "$$SITE_PORT"

diagrams:
	@scripts/install-packages.sh site
	@scripts/site.sh diagrams

bench-studio: all site
	@scripts/install-packages.sh test
	@for step in packages studio.bench; do tests/web/run.sh $$step "$$PWD/build" "$$PWD/build/weecade" || exit; done
