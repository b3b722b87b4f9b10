.PHONY: bench bench-baseline

bench:
	@scripts/install-packages.sh play bench
	@python3 -B bench/bench.py report build

bench-baseline:
	@scripts/install-packages.sh play bench
	@python3 -B bench/bench.py renew build
