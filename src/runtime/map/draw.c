#include "slice.h"

/* The plain way, for what a one-colour canvas has no quicker one. */
static void paint_one_by_one(const wee_slice *slice) {
    const wee_map *map = slice->map;
    for (int row = 0; row < slice->rows; row++) {
        uint16_t numbers[WEE_SLICE_COLUMNS];
        wee_read_row(slice, row, numbers);
        for (int column = 0; column < slice->columns; column++) {
            int frame = wee_look_of(slice, numbers[column]).frame;
            wee_bounds box;
            if (frame < 0 || !wee_cells_show(slice, column, row, 1, &box)) {
                continue;
            }
            if (map->tiles) {
                wee_copy_sprite_mono(&(wee_placement){.sprite = map->tiles,
                                                      .frame = frame,
                                                      .x = slice->x + column * map->cell_width,
                                                      .y = slice->y + row * map->cell_height,
                                                      .scale = 1,
                                                      .box = box});
            } else {
                wee_fill_box(box.left, box.top, box.right, box.bottom, wee_ink(frame + 1));
            }
        }
    }
}

static void paint(const wee_slice *slice) {
    const wee_sprite *tiles = slice->map->tiles;
    if (wee_paint.canvas.color) {
        (tiles ? wee_paint_tiles_color : wee_paint_blocks_color)(slice);
    } else if (tiles && tiles->mono && slice->height == slice->map->cell_height &&
               slice->height % 8 == 0) {
        wee_paint_tiles_mono(slice);
    } else {
        paint_one_by_one(slice);
    }
}

static void draw_layer(wee_slice slice, int layer) {
    const wee_map *map = slice.map;
    const wee_bounds box = slice.box;
    wee_cell_range columns =
        wee_cells_under(box.left - slice.x, box.right - box.left, map->cell_width, map->columns);
    wee_cell_range rows =
        wee_cells_under(box.top - slice.y, box.bottom - box.top, map->cell_height, map->rows);
    slice.rows = rows.last + 1 - rows.first;
    slice.x += columns.first * map->cell_width;
    slice.y += rows.first * map->cell_height;
    for (int column = columns.first; column <= columns.last; column += WEE_SLICE_COLUMNS) {
        slice.index = wee_cell_index(map, layer, column, rows.first);
        slice.columns = wee_min(columns.last + 1 - column, WEE_SLICE_COLUMNS);
        slice.box.left = wee_max(box.left, slice.x);
        slice.box.right = wee_min(box.right, slice.x + slice.columns * map->cell_width);
        paint(&slice);
        slice.x += WEE_SLICE_COLUMNS * map->cell_width;
    }
}

void wee_draw_map(int x, int y, const wee_map *map, const wee_changes *changes, int layer) {
    if (!wee_map_is_usable(map) || (map->tiles && !map->tiles->pixels)) {
        return;
    }
    const wee_sprite *tiles = map->tiles;
    wee_slice slice = {.map = map,
                       .changes = changes,
                       .x = wee_screen_x(x),
                       .y = wee_screen_y(y),
                       .width = wee_min(map->cell_width - map->gap, tiles ? tiles->width : INT_MAX),
                       .height =
                           wee_min(map->cell_height - map->gap, tiles ? tiles->height : INT_MAX),
                       .info = map->info,
                       .tile_count = wee_map_tile_count(map),
                       .ticks = (unsigned)wee_ticks(),
                       .all_opaque = tiles && tiles->transparent >= WEE_COLORS && wee_has_color()};
    if (slice.width < 1 || slice.height < 1 ||
        !wee_visible(slice.x, slice.y, map->columns * map->cell_width, map->rows * map->cell_height,
                     &slice.box)) {
        return;
    }
    for (int i = 0; i < wee_map_layers(map); i++) {
        if (layer == i || layer == WEE_ALL_LAYERS) {
            draw_layer(slice, i);
        }
    }
}
