#include "host/maps/document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const art_node *find(const art_node *first, const char *name) {
    while (first && strcmp(first->name, name) != 0) {
        first = first->next;
    }
    return first;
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
