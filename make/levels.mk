.PHONY: play-all-levels

# The autopilot plays every level of Debian's lbreakout2-data; `make test` plays a part of them.
play-all-levels:
	@scripts/install-packages.sh play test
	@cmake -S . -B build/test -DWEECADE_TESTS=ON --log-level=WARNING
	@cmake --build build/test -j $(JOBS) --target arcade.debian_sets
	@build/test/tests/arcade/arcade.debian_sets all
