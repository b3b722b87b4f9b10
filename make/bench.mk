.PHONY: bench bench-docs

bench:
	@scripts/install-packages.sh play site bench
	@python3 -B bench/bench.py all

bench-docs:
	@scripts/install-packages.sh play site bench
	@python3 -B bench/bench.py all --write-docs
