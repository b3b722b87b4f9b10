# Every game on every panel, checked at every tick. For a shorter or another run:
#     make soak TICKS=5000000 SEED=9000
.PHONY: soak

soak: TICKS ?= 100000000
soak: SEED ?= 1
soak:
	@scripts/install-packages.sh play test
	@cmake -S tests/soak -B build/soak -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
	@cmake --build build/soak --target soak -j $(JOBS)
	@build/soak/soak $(TICKS) $(SEED) $(JOBS)
