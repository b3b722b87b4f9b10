/* Looks things up in Tiled's documents, which say much the same in XML and in JSON. Each call takes
 * NULL for a node that is not there. */
#ifndef HOST_MAPS_DOCUMENT_H
#define HOST_MAPS_DOCUMENT_H

#include "host/art/job.h"

/* Reads a file, and brings the JSON of Tiled 1.1 and older into today's shape. */
const art_node *tiled_read_document(art_job *job, const char *path);

const art_node *tiled_child(const art_node *node, const char *name);

/* "" if there is none. */
const char *tiled_text(const art_node *node, const char *name);

/* True and false are 1 and 0. Wild numbers are brought within 32 bits. */
double tiled_number(const art_node *node, const char *name, double fallback);

/* The same, rounded and brought within a million. */
int tiled_int(const art_node *node, const char *name, int fallback);
int tiled_round(double number);

/* As Tiled 1.9 calls it, or as its other versions do. */
const char *tiled_class(const art_node *node);

/* "#RRGGBB" or "#AARRGGBB", with or without the #, as 0xAARRGGBB. */
uint32_t tiled_color(const char *text, uint32_t fallback);

/* Goes through a list: JSON's array `plural`, or XML's elements named `singular`. */
const art_node *tiled_first(const art_node *node, const char *plural, const char *singular);
const art_node *tiled_next(const art_node *item);

/* Goes through a node's custom properties with tiled_next. */
const art_node *tiled_first_property(const art_node *node);
const char *tiled_property_name(const art_node *property);
const char *tiled_property_text(const art_node *property);

/* The text of the property of this name, in any letter case, or "". */
const char *tiled_property(const art_node *node, const char *name);

/* Whether a property's text is "true". */
bool tiled_is_true(const char *text);

#endif
