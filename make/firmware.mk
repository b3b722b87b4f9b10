# CHIP is esp32 (the default), esp32s3 or esp32c3; `make firmware` also takes `all`.
# BOARD names a ready-made board, which implies its chip.
.PHONY: firmware flash

firmware:
	@scripts/firmware.sh build "$$CHIP"

flash:
	@scripts/firmware.sh flash "$$CHIP" "$$PORT"
