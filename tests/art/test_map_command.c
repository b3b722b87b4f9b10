/* `weecade map`, from Tiled's files, through the compiler, to what a game reads and draws. */
#include <string.h>

#include "gfx/canvas.h"
#include "png_kinds.h"
#include "workshop.h"

/* Three tiles of 2x2, with a margin and a spacing of 1. Each digit is a default colour. */
static void save_tiles(void) {
    static const char rows[] = "FFFFFFFFFF"
                               "F12F55F88F"
                               "F34F55F99F"
                               "FFFFFFFFFF";
    uint8_t pixels[sizeof rows - 1];
    uint32_t colors[WEE_COLORS];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)(rows[i] == 'F' ? 15 : rows[i] - '0');
        colors[i % WEE_COLORS] = 0xFF000000 | wee_default_palette[i % WEE_COLORS];
    }
    assert_int_equal(shell("mkdir -p sets"), 0);
    save_png("sets/tiles.png", (indexed_picture){10, 4, pixels, colors, WEE_COLORS},
             (png_kind){PNG_COLOR_TYPE_RGB, 8, false});
    save_text("sets/tiles.tsx",
              "<tileset tilewidth='2' tileheight='2' margin='1' spacing='1'>"
              "<image source='tiles.png'/>"
              "<tile id='0'><properties><property name='Solid' type='bool' value='true'/>"
              "</properties></tile><tile id='1' type='coin'><animation>"
              "<frame tileid='1' duration='200'/><frame tileid='2' duration='100'/></animation>"
              "</tile><tile id='2'><properties><property name='name' value='openDoor'/>"
              "</properties></tile></tileset>");
}

static void save_map(const char *path, const char *layers) {
    save_text(
        path,
        "<?xml version='1.0'?>\n<map orientation='orthogonal' width='2' height='2' "
        "tilewidth='2' tileheight='2'><tileset firstgid='1' source='sets\\tiles.tsx'/>%s</map>",
        layers);
}

static void assert_draws(const wee_map *map, const char *expected) {
    char drawn[17] = "";
    wee_canvas_open(128, 64, true);
    wee_draw_map(0, 0, map, NULL, WEE_ALL_LAYERS);
    for (int i = 0; i < 16; i++) {
        drawn[i] = "0123456789ABCDEF"[wee_canvas_read(wee_canvas_get()->words, i % 4, i / 4)];
    }
    assert_string_equal(drawn, expected);
}

TEST(every_way_of_saving_a_map_gives_the_same_c) {
    static const char *const layers[] = {
        "<data encoding='csv'>\r\n1,0,\r\n2,3\r\n</data>",
        "<data><tile gid='1'/><tile/><tile gid='2'/><tile gid='3'/></data>",
        "<data encoding='base64'>\n  AQAAAAAAAAACAAAAAwAAAA==\n </data>",
        "<data encoding='base64' compression='zlib'>eJxjZIAAJiBmBmIAADwABw==</data>",
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAmIGYGYgBXckMSEAAAAA==</data>",
        "<data encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAACAAAAAwAAAA==</data>",
    };
    save_tiles();
    save_text("a.tmj", "\xEF\xBB\xBF{\"orientation\": \"orthogonal\", \"width\": 2, \"height\": 2,"
                       "\"tilewidth\": 2, \"tileheight\": 2, \"infinite\": false,"
                       "\"tilesets\": [{\"firstgid\": 1, \"source\": \"sets/tiles.tsx\"}],"
                       "\"layers\": [{\"type\": \"tilelayer\", \"name\": \"ground\","
                       "\"visible\": true, \"data\": [1, 0, 2, 3]}]}");
    assert_int_equal(convert("map", "a.tmj"), 0);
    assert_draws(compiled("&a_map"), "1200340055885599");
    assert_int_equal(shell("mv out.h first.h"), 0);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        char layer[256];
        snprintf(layer, sizeof layer, "<layer name='ground'>%s</layer>", layers[i]);
        save_map("a.tmx", layer);
        assert_int_equal(convert("map", "a.tmx"), 0);
        assert_int_equal(shell("cmp out.h first.h"), 0);
    }
}

TEST(the_json_of_old_tiled_keeps_its_properties) {
    save_tiles();
    save_text("a.json",
              "{\"orientation\": \"orthogonal\", \"width\": 1, \"height\": 1,"
              "\"tilewidth\": 2, \"tileheight\": 2, \"properties\": {\"lives\": 3},"
              "\"tilesets\": [{\"firstgid\": 1, \"image\": \"sets/tiles.png\","
              "\"tilewidth\": 2, \"tileheight\": 2, \"tiles\": {\"1\": {\"type\": \"ice\"}},"
              "\"tileproperties\": {\"1\": {\"solid\": 1, \"worth\": 5}}}],"
              "\"layers\": [{\"type\": \"tilelayer\", \"data\": [2]}]}");
    assert_int_equal(convert("map", "a.json"), 0);
    assert_non_null(strstr(messages, "the tile property 'worth' is not used"));
    const wee_map *map = compiled("&a_map");
    assert_int_equal(wee_tile_at(map, NULL, 0, 0).kinds, WEE_SOLID | 4);
    assert_int_equal(map->properties[0].number, 3);
}

TEST(flipped_tiles_are_drawn_flipped_and_keep_their_kinds) {
    save_tiles();
    save_map("a.tmx", "<layer><data encoding='csv'>2147483649,1073741825,536870913,2684354561"
                      "</data></layer>");
    assert_int_equal(convert("map", "a.tmx"), 0);
    const wee_map *map = compiled("&a_map");
    assert_draws(map, "2134431213312442");
    assert_int_equal(wee_tile_at(map, NULL, 3, 3).kinds, WEE_SOLID);
}

TEST(tiles_keep_their_numbers_names_and_animations) {
    save_tiles();
    save_map("a.tmx", "<layer name='Main'><data encoding='csv'>1,0,2,3</data></layer>");
    assert_int_equal(convert("map", "a.tmx"), 0);
    assert_memory_equal(compiled("(const int[]){A_KIND_COIN, A_TILE_OPEN_DOOR, A_LAYER_MAIN}"),
                        ((int[]){4, 3, 0}), 3 * sizeof(int));
    const wee_map *map = compiled("&a_map");
    assert_memory_equal(map->cells, "\1\0\2\3", 4);
    const wee_tile_info coin = map->info[1];
    assert_int_equal(coin.kinds, 4);
    assert_int_equal(coin.ticks, WEE_MS(100));
    assert_int_equal(coin.frames, 3);
    const uint32_t *frames = map->tiles->pixels + 2 * coin.first_frame;
    assert_memory_equal(((uint32_t[]){frames[0] >> 28, frames[2] >> 28, frames[4] >> 28}),
                        ((uint32_t[]){5, 5, 8}), 3 * sizeof *frames);
}

TEST(a_hidden_layer_can_be_solid_and_one_with_parallax_is_scenery) {
    save_tiles();
    save_map("a.tmx", "<group parallaxx='0.5'><layer><data encoding='csv'>1,0,0,0</data></layer>"
                      "</group><layer visible='0'><properties><property name='solid' type='bool' "
                      "value='true'/></properties><data encoding='csv'>0,3,0,0</data></layer>");
    assert_int_equal(convert("map", "a.tmx"), 0);
    const wee_map *map = compiled("&a_map");
    assert_draws(map, "1200340000000000");
    assert_int_equal(wee_tile_at(map, NULL, 0, 0).kinds, 0);
    assert_int_equal(wee_tile_at(map, NULL, 2, 0).kinds, WEE_SOLID);
}

TEST(objects_are_listed_with_their_text_as_text) {
    save_tiles();
    save_text("sets/bat.tx", "<template><tileset firstgid='5' source='tiles.tsx'/><object gid='7' "
                             "class='bat'><properties><property name='speed' type='float' "
                             "value='1.5'/></properties></object></template>");
    save_map("a.tmx",
             "<objectgroup offsetx='10'><object id='1' template='sets/bat.tx' x='1' y='4'/>"
             "<object id='2' name='&quot;*/ ?\?/ \xC3\xA9' x='5' y='5'><properties>"
             "<property name='link' type='object' value='1'/><property name='says'>a\nb</property>"
             "</properties><polyline points='0,0 -3,1 4,2'/></object></objectgroup>"
             "<objectgroup><object id='3' gid='1' x='1' y='3'/></objectgroup>");
    assert_int_equal(convert("map", "a.tmx"), 0);
    const wee_map *map = compiled("&a_map");
    assert_draws(map, "0000012003400000");
    assert_int_equal(map->object_count, 2);
    const wee_object *bat = &map->objects[0];
    const wee_object *path = &map->objects[1];
    assert_memory_equal(bat, ((int16_t[]){11, 2, 2, 2}), 4 * sizeof(int16_t));
    assert_memory_equal(path, ((int16_t[]){12, 5, 7, 2}), 4 * sizeof(int16_t));
    assert_int_equal(bat->type, 1);
    assert_int_equal(map->tiles->pixels[2 * (bat->tile - 1)] >> 24, 0x88);
    assert_int_equal(bat->properties[0].number, WEE_RATIO(3, 2));
    assert_string_equal(path->name, "\"*/ ?\?/ \xC3\xA9");
    assert_int_equal(path->properties[2].number, 0);
    assert_string_equal(path->properties[3].text, "a\nb");
}

TEST(maps_that_are_converted_together_share_their_tiles) {
    save_tiles();
    save_map("a.tmx", "<layer><data encoding='csv'>1,0,2,3</data></layer>");
    save_map("b.tmx", "<layer><data encoding='csv'>3,3,3,2147483649</data></layer>");
    assert_int_equal(convert("map", "a.tmx b.tmx --name world"), 0);
    const wee_map *const *maps = compiled("(const wee_map *const[]){&a_map, &b_map}");
    assert_ptr_equal(maps[0]->tiles, maps[1]->tiles);
}

TEST(other_kinds_and_damaged_maps_are_refused_by_name) {
    static const char *const changes[][2] = {
        {"s/orthogonal/isometric/", "is isometric"},
        {"s/ width=/ infinite=\"1\"&/", "is infinite"},
        {"s/1,0,2,3/1,0,2/", "the layer 'ground' is damaged"},
        {"s/1,0,2,3/1,0,2,9/", "tile 9 at 1, 1"},
        {"s/csv/base64/", "is damaged"},
        {"s/tiles.tsx/gone.tsx/", "cannot read sets/gone.tsx"},
        {"s|</map>||", "damaged at line 2"},
        {"s/ height=.2./ height=\"99999\"/", "sides of up to"},
        {"s/tilewidth=.2./tilewidth=\"0\"/", "tiles of 0x2"},
        {"s/.*/hello/", "not a file of Tiled's"},
    };
    save_tiles();
    save_map("good.tmx", "<layer name='ground'><data encoding='csv'>1,0,2,3</data></layer>");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        assert_int_equal(shell("sed '%s' good.tmx >a.tmx", changes[i][0]), 0);
        assert_command_refused("map", "a.tmx", 1, changes[i][1]);
    }
    assert_command_refused("map", "sets/tiles.tsx", 1, "is not a Tiled map");
    assert_command_refused("map", "good.tmx --output sets/tiles.png", 1, "would replace");
    assert_command_refused("map", "", 2, "takes a Tiled map");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_a_map_gives_the_same_c),
        cmocka_unit_test(the_json_of_old_tiled_keeps_its_properties),
        cmocka_unit_test(flipped_tiles_are_drawn_flipped_and_keep_their_kinds),
        cmocka_unit_test(tiles_keep_their_numbers_names_and_animations),
        cmocka_unit_test(a_hidden_layer_can_be_solid_and_one_with_parallax_is_scenery),
        cmocka_unit_test(objects_are_listed_with_their_text_as_text),
        cmocka_unit_test(maps_that_are_converted_together_share_their_tiles),
        cmocka_unit_test(other_kinds_and_damaged_maps_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
