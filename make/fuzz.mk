# FUZZ names the targets to run, and FUZZ_SECONDS is how long each one gets.
FUZZ ?= $(notdir $(wildcard tests/fuzz/seeds/*))
FUZZ_SECONDS ?= 60

.PHONY: fuzz

fuzz:
	@scripts/install-packages.sh play test
	@cmake -S tests/fuzz -B build/fuzz -DCMAKE_C_COMPILER=clang --log-level=WARNING
	@cmake --build build/fuzz -j $(JOBS)
	@for target in $(FUZZ); do \
		echo "Fuzzing $$target for $(FUZZ_SECONDS) s"; \
		tests/fuzz/run.sh build/fuzz $$target $(FUZZ_SECONDS) || exit 1; \
	done
