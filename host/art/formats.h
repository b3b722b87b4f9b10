/* What every art_reader does before and after it calls its decoders. All that return false or NULL
 * have called art_fail. */
#ifndef HOST_ART_FORMATS_H
#define HOST_ART_FORMATS_H

#include "host/art/job.h"

/* Fills in `rgba`, which has four bytes for each of the picture's pixels. */
typedef bool art_png_decoder(art_job *job, const char *path, const char *bytes, size_t size,
                             uint8_t *rgba);

bool art_read_png(art_job *job, const char *path, art_picture *picture, art_png_decoder *decode);

/* A document as it is being parsed. Its root has a depth of 0. */
typedef struct art_tree {
    art_job *job;
    const char *path;
    size_t skipped_lines;              /* before the text that the parser was given */
    art_node *last[ART_DEPTH_MAX + 2]; /* at each depth */
} art_tree;

typedef bool art_parser(art_tree *tree, const char *text, size_t size);

art_node *art_read_document(art_job *job, const char *path, art_parser *parse_xml,
                            art_parser *parse_json);

/* Adds a child to the last node that is one less deep. The name and the text are copied. */
bool art_tree_add(art_tree *tree, int depth, const char *name, const char *text);
bool art_tree_add_number(art_tree *tree, int depth, const char *name, double number);

/* `line` is 0 if the parser does not tell. */
bool art_tree_fail(art_tree *tree, size_t line, const char *reason);

#endif
