/* The maps of Debian's tiled package, beside its tmxrasterizer. */
#include <glob.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas.h"
#include "workshop.h"

/* Tiled mixes see-through colours with other rounding, by up to this much in a channel. */
enum { ROUNDING = 4, PIECE = 128 };

static double distance(uint32_t a, uint32_t b) {
    return sqrt(wee_color_distance(a, b)) / 48;
}

/* `shown` is WEE_COLORS where the map drew nothing. */
static bool is_alike(const uint32_t *palette, int shown, const uint8_t *rgba) {
    if (shown == WEE_COLORS) {
        return rgba[3] < 128 + ROUNDING;
    }
    uint32_t rgb = (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    uint32_t nearest = palette[shown];
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        bool is_nearer = wee_color_distance(rgb, palette[color]) < wee_color_distance(rgb, nearest);
        nearest = is_nearer ? palette[color] : nearest;
    }
    return rgba[3] >= 128 - ROUNDING &&
           distance(rgb, palette[shown]) <= distance(rgb, nearest) + 2 * ROUNDING;
}

static int count_differences(const wee_map *map, const uint32_t *palette, const png_image *image,
                             const uint8_t *rgba, wee_box piece) {
    wee_canvas_open(PIECE, PIECE, true);
    const uint32_t *over_white = wee_canvas_get()->words;
    uint32_t *over_black = wee_canvas_frame(WEE_FRAME_SHOWN);
    wee_draw_map(-piece.x, -piece.y, map, NULL, WEE_ALL_LAYERS);
    memcpy(over_black, over_white, PIECE * PIECE / 2);
    wee_clear(WEE_WHITE);
    wee_draw_map(-piece.x, -piece.y, map, NULL, WEE_ALL_LAYERS);
    int differences = 0;
    for (int y = 0; y < piece.height; y++) {
        for (int x = 0; x < piece.width; x++) {
            int shown = wee_canvas_read(over_black, x, y);
            shown = shown == wee_canvas_read(over_white, x, y) ? shown : WEE_COLORS;
            differences +=
                !is_alike(palette, shown, &rgba[4 * ((piece.y + y) * image->width + piece.x + x)]);
        }
    }
    return differences;
}

static void compare(const char *path) {
    const void *const *made = compiled("(const void *const[]){&a_map, a_palette}");
    const wee_map *map = made[0];
    /* The rasterizer reads no templates. It outlines objects that have no picture, which is for the
     * editor's eyes only. */
    assert_int_equal(
        shell("export QT_QPA_PLATFORM=offscreen HOME=$PWD XDG_CONFIG_HOME=$PWD && "
              "tiled --detach-templates --export-map tmx '%s' plain.tmx 2>messages && "
              "sed -i '/<object /{/gid=\\|visible=/!s/<object /&visible=\"0\" /}' plain.tmx && "
              "tmxrasterizer --no-smoothing plain.tmx a.png 2>messages",
              path),
        0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "a.png"));
    image.format = PNG_FORMAT_RGBA;
    uint8_t *rgba = malloc(PNG_IMAGE_SIZE(image));
    assert_true(png_image_finish_read(&image, NULL, rgba, 0, NULL));
    const int width = map->columns * map->cell_width;
    const int height = map->rows * map->cell_height;
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    int differences = 0;
    for (int y = 0; y < height; y += PIECE) {
        for (int x = 0; x < width; x += PIECE) {
            wee_box piece = {x, y, wee_min(PIECE, width - x), wee_min(PIECE, height - y)};
            differences += count_differences(map, made[1], &image, rgba, piece);
        }
    }
    free(rgba);
    print_message("%s: %d of %d pixels differ\n", path, differences, width * height);
    /* Only pictures that are scaled or turned may land a pixel away from where Qt puts them. */
    assert_in_range(differences, 0, strstr(path, "sticker-knight") ? width * height / 10000 : 0);
}

TEST(each_draws_as_tiled_does_or_is_refused_by_name) {
    assert_int_equal(shell("cp -rL /usr/share/doc/tiled/examples . && gunzip -qr examples"), 0);
    glob_t found;
    assert_int_equal(glob("examples/*.tmx", 0, NULL, &found), 0);
    assert_int_equal(glob("examples/*/*.tmx", GLOB_APPEND, NULL, &found), 0);
    assert_int_equal(glob("examples/*/*/*.tmx", GLOB_APPEND, NULL, &found), 0);
    assert_int_equal(glob("examples/*/*/*.json", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        char arguments[256];
        snprintf(arguments, sizeof arguments, "'%s' --name a --draw-objects", path);
        if (strstr(path, "hexagonal")) {
            assert_command_refused("map", arguments, 1, "is hexagonal");
        } else if (strstr(path, "isometric")) {
            assert_command_refused("map", arguments, 1,
                                   strstr(path, "staggered") ? "is staggered" : "is isometric");
        } else {
            assert_int_equal(convert("map", arguments), 0);
            compare(path);
        }
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_draws_as_tiled_does_or_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
