# A short front to CMake. Each part of the project adds its own targets in make/.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

.PHONY: all play test lint format clean

all:
	@scripts/install-packages.sh play
	@cmake -S . -B build --log-level=WARNING
	@cmake --build build -j $(JOBS)

play: all
	@scripts/play.sh

test:
	@scripts/install-packages.sh play site cart bench deb test
	@$(MAKE) all
	@cmake -S . -B build/test -DWEECADE_TESTS=ON --log-level=WARNING
	@cmake --build build/test -j $(JOBS)
	@scripts/lint.sh
	@cd build/test && ctest -j $(JOBS) --output-on-failure

lint:
	@scripts/lint.sh

format:
	@scripts/install-packages.sh test
	@scripts/lint.sh format

clean:
	rm -rf build

include $(wildcard make/*.mk)
