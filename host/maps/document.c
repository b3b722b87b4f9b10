#include "host/maps/document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static art_node *find(art_node *first, const char *name) {
    while (first && strcmp(first->name, name) != 0) {
        first = first->next;
    }
    return first;
}

static art_node *add_child(art_job *job, art_node *parent, const char *name, const char *text) {
    art_node *child = art_alloc(job, 1, sizeof *child);
    *child = (art_node){name, text, NULL, parent->children};
    parent->children = child;
    return child;
}

/* Tiles' properties were listed apart from the tiles. */
static void join_tile_properties(art_job *job, art_node *set, const art_node *lists) {
    art_node *tiles = find(set->children, "tiles");
    tiles = tiles ? tiles : add_child(job, set, "tiles", "");
    for (const art_node *list = lists->children; list; list = list->next) {
        art_node *tile = find(tiles->children, list->name);
        tile = tile ? tile : add_child(job, tiles, list->name, "");
        add_child(job, tile, "properties", "")->children = list->children;
    }
}

/* Tiles were keyed by their numbers, and properties by their names. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than ART_DEPTH_MAX */
static void modernize(art_job *job, art_node *node) {
    art_node *lists = find(node->children, "tileproperties");
    if (lists) {
        join_tile_properties(job, node, lists);
        lists->children = NULL;
    }
    bool is_tiles = strcmp(node->name, "tiles") == 0;
    bool is_properties = strcmp(node->name, "properties") == 0;
    for (art_node *child = node->children; child; child = child->next) {
        modernize(job, child);
        if (child->name[0] && (is_tiles || (is_properties && !child->children))) {
            add_child(job, child, is_tiles ? "id" : "name", child->name);
            child->name = "";
        }
    }
}

const art_node *tiled_read_document(art_job *job, const char *path) {
    art_node *root = job->reader->read_document(job, path);
    if (root) {
        modernize(job, root);
    }
    return root;
}

const art_node *tiled_child(const art_node *node, const char *name) {
    return node ? find(node->children, name) : NULL;
}

const char *tiled_text(const art_node *node, const char *name) {
    const art_node *child = tiled_child(node, name);
    return child ? child->text : "";
}

bool tiled_is_true(const char *text) {
    return strcasecmp(text, "true") == 0;
}

double tiled_number(const art_node *node, const char *name, double fallback) {
    const char *text = tiled_text(node, name);
    double number = tiled_is_true(text) ? 1 : strtod(text, NULL);
    return text[0] && !isnan(number) ? fmax(INT32_MIN, fmin(number, UINT32_MAX)) : fallback;
}

int tiled_round(double number) {
    return (int)floor(fmax(-1e6, fmin(number, 1e6)) + 0.5);
}

int tiled_int(const art_node *node, const char *name, int fallback) {
    return tiled_round(tiled_number(node, name, fallback));
}

const char *tiled_class(const art_node *node) {
    const char *name = tiled_text(node, "class");
    return name[0] ? name : tiled_text(node, "type");
}

uint32_t tiled_color(const char *text, uint32_t fallback) {
    text += text[0] == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (digits != 6 && digits != 8) {
        return fallback;
    }
    return (uint32_t)strtoul(text, NULL, 16) | (digits == 6 ? 0xFF000000 : 0);
}

const art_node *tiled_first(const art_node *node, const char *plural, const char *singular) {
    const art_node *list = tiled_child(node, plural);
    const art_node *item = tiled_child(list, "");
    return item ? item : tiled_child(list ? list : node, singular);
}

const art_node *tiled_next(const art_node *item) {
    return find(item->next, item->name);
}

const art_node *tiled_first_property(const art_node *node) {
    return tiled_first(node, "properties", "property");
}

const char *tiled_property_name(const art_node *property) {
    return tiled_text(property, "name");
}

/* XML puts text of several lines inside the element. */
const char *tiled_property_text(const art_node *property) {
    const art_node *value = tiled_child(property, "value");
    return value ? value->text : tiled_child(property, "properties") ? "" : property->text;
}

const char *tiled_property(const art_node *node, const char *name) {
    for (const art_node *each = tiled_first_property(node); each; each = tiled_next(each)) {
        if (strcasecmp(tiled_property_name(each), name) == 0) {
            return tiled_property_text(each);
        }
    }
    return "";
}
