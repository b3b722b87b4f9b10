# SITE_PORT is the port for `make serve`; by default it is the first free one from 8000.
.PHONY: site serve diagrams

site:
	@scripts/install-packages.sh site
	@scripts/site.sh build

serve: site
	@scripts/site.sh serve "$$SITE_PORT"

diagrams:
	@scripts/install-packages.sh site
	@scripts/site.sh diagrams
