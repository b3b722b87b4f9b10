/* The studio's art converter; web/src/studio/art/ is the other side. The page makes a new instance
 * of the module for each job and drops it afterwards. */
#ifndef WEB_ART_EXPORTS_H
#define WEB_ART_EXPORTS_H

#include "host/art/formats.h"

#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#else
#define FROM_PAGE(name)
#endif

/* ---- What the page lends ---- */

/* The file's size, or -1 if there is none. */
FROM_PAGE("size") int page_size(const char *path);
FROM_PAGE("read") void page_read(const char *path, char *bytes);
FROM_PAGE("png") bool page_png(const char *bytes, size_t size, uint8_t *rgba);
FROM_PAGE("xml") bool page_xml(art_tree *tree, const char *text, size_t size);
FROM_PAGE("json") bool page_json(art_tree *tree, const char *text, size_t size);
FROM_PAGE("unpack")
bool page_unpack(const char *base64, const char *compression, uint8_t *bytes, size_t size);

/* Hands over one of a job's results. */
FROM_PAGE("take") void page_take(const char *name, const void *bytes, size_t size);

/* ---- What the page can call ---- */

#pragma GCC visibility push(default)

/* Room for text. It lasts until the next call of this. */
char *web_art_room(size_t size);

/* For its parsers, as in formats.h. */
bool web_art_add(art_tree *tree, int depth, const char *name, const char *text);
bool web_art_add_number(art_tree *tree, int depth, double number, const char *name);
bool web_art_damaged(art_tree *tree, size_t line, const char *reason);

/* Each of the files in art/ is offered before a job. */
void web_art_offer(const char *path);

/* Gives "problem", or "art.c", "art.h" and "notes". */
void web_art_convert(const char *prefix);

/* For the painter. Gives "problem" if the picture cannot be read. Otherwise it gives "colors", a
 * line such as "F72839 red" for each, and "layout": a frame's width and height, the spacing, the
 * margin and whether the frames are a map's tiles, in 32 bits each. */
void web_art_study(const char *path);

/* May follow that again and again. Gives "mono", the picture as it is now in RGBA: white where a
 * one-colour panel is lit, and clear elsewhere. Gives nothing if it cannot be read. */
void web_art_mono(const char *path);

#pragma GCC visibility pop

#endif
