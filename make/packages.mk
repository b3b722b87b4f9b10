PREFIX ?= /usr/local

.PHONY: install deb

install: all
	@cmake --install build --prefix "$(PREFIX)" >/dev/null
	@echo "Installed in $(DESTDIR)$(PREFIX)"

deb: all
	@scripts/install-packages.sh deb
	@cd build && cpack
