# Every .c and .cpp file in this folder is part of the game.
#
#   make            build/runner, which has the same commands as weecade
#   make play       the game in a window: OPTIONS="--panel ssd1306"
#   make site       its web page, in build/site/
#   make serve      that page on this computer
#   make firmware   the images for a board: CHIP=esp32, esp32s3 or esp32c3
#   make flash      onto a board: CHIP as above, PORT=/dev/ttyUSB0
#   make art        the sprites again, after a change to art.png
#   make clean

# The launcher's games, in order. `builtin` is weecade's four; leave it out for yours alone.
export GAMES = runner_game builtin

# The folder that holds the weecade program. If it is not there, it is looked for on the PATH.
export WEECADE_BIN ?= ../../build

.PHONY: all play site serve firmware flash art clean
all play site serve firmware flash:
	@PATH="$$WEECADE_BIN:$$PATH"; \
	command -v weecade-game >/dev/null || { echo "weecade is not in $$WEECADE_BIN: set WEECADE_BIN" >&2; exit 1; }; \
	weecade-game runner $@

SPRITE = PATH="$$WEECADE_BIN:$$PATH" weecade sprite
art:
	$(SPRITE) art.png --area 64x16+0+0 --frame 8 --name tiles --output tiles.h \
		--color brown=5A3021 --color blue=18457B
	$(SPRITE) art.png --area 64x20+0+16 --frame 16x10 --count 7 --name fox --output fox.h
	$(SPRITE) art.png --area 24x24+64+0 --name icon --output icon.h

clean:
	rm -rf build
