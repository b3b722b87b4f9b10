# Every .c and .cpp file in this folder and below is part of the game. Pictures, Tiled maps and
# palettes in art/ become art/art.h.
#
#   make            build/starter, which has the same commands as weecade
#   make play       the game in a window: OPTIONS="--panel ssd1306"
#   make watch      the same, showing each change that you save
#   make cart       build/starter.wee, one file that plays on any board
#   make send       that file to a running board: PORT=/dev/ttyUSB0
#   make share      build/starter.html, one file that plays from disk or on itch.io
#   make site       its web page, in build/site/
#   make serve      that page on this computer
#   make firmware   the images for a board: BOARD=cyd, or CHIP=esp32, esp32s3 or esp32c3
#   make flash      onto a board: BOARD or CHIP as above, PORT=/dev/ttyUSB0
#   make clean

# The launcher's games, in order. `builtin` is weecade's own; leave it out for yours alone.
export GAMES = starter_game builtin

# These reach the compiler for your own files, on every platform.
export CFLAGS CXXFLAGS

# The folder that holds the weecade program. If it is not there, it is looked for on the PATH.
export WEECADE_BIN ?= @BIN@

.PHONY: all play watch cart send share site serve firmware flash clean
all play watch cart send share site serve firmware flash:
	@PATH="$$WEECADE_BIN:$$PATH"; \
	command -v weecade-game >/dev/null || { echo "weecade is not in $$WEECADE_BIN: set WEECADE_BIN" >&2; exit 1; }; \
	weecade-game starter $@

clean:
	rm -rf build
