/* XML and JSON as trees of art_node, and the packed layers inside them. */
#include <cJSON.h>
#include <expat.h>
#include <netinet/in.h>
#include <resolv.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "desktop/art/reader.h"
#include "host/art/formats.h"

/* ---- XML ---- */

typedef struct xml_reader {
    art_tree *tree;
    XML_Parser parser;
    int depth;   /* of the next element */
    buffer text; /* since the last tag */
} xml_reader;

static void start_element(void *context, const char *name, const char **attributes) {
    xml_reader *xml = context;
    bool fits = art_tree_add(xml->tree, xml->depth++, name, "");
    for (; *attributes && fits; attributes += 2) {
        fits = art_tree_add(xml->tree, xml->depth, attributes[0], attributes[1]);
    }
    if (!fits) {
        XML_StopParser(xml->parser, XML_FALSE);
    }
    xml->text.size = 0;
}

static void end_element(void *context, const char *name) {
    xml_reader *xml = context;
    (void)name;
    xml->depth--;
    if (xml->text.size > 0) {
        xml->tree->last[xml->depth]->text =
            art_copy(xml->tree->job, xml->text.bytes, xml->text.size);
    }
    xml->text.size = 0;
}

static void add_text(void *context, const char *text, int length) {
    buffer_add(&((xml_reader *)context)->text, text, length);
}

static bool parse_xml(art_tree *tree, const char *text, size_t size) {
    xml_reader xml = {tree, .parser = XML_ParserCreate(NULL)};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    bool parsed = XML_Parse(xml.parser, text, (int)size, XML_TRUE) == XML_STATUS_OK ||
                  art_tree_fail(tree, XML_GetCurrentLineNumber(xml.parser),
                                XML_ErrorString(XML_GetErrorCode(xml.parser)));
    XML_ParserFree(xml.parser);
    buffer_free(&xml.text);
    return parsed;
}

/* ---- JSON ---- */

static bool add_cells(art_tree *tree, int depth, const char *name, const cJSON *array) {
    buffer list = {0};
    for (const cJSON *item = array->child; item; item = item->next) {
        double number = cJSON_GetNumberValue(item);
        bool is_cell = number >= 0 && number <= UINT32_MAX && number == (unsigned)number;
        buffer_print(&list, is_cell ? "%u," : "?%u,", is_cell ? (unsigned)number : 0);
    }
    bool fits = art_tree_add(tree, depth, name, list.bytes ? list.bytes : "");
    buffer_free(&list);
    return fits;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than ART_DEPTH_MAX */
static bool add_json(art_tree *tree, int depth, const cJSON *value) {
    const char *name = value->string ? value->string : "";
    if (cJSON_IsNumber(value)) {
        return art_tree_add_number(tree, depth, name, value->valuedouble);
    }
    if (cJSON_IsArray(value) && cJSON_IsNumber(value->child)) {
        return add_cells(tree, depth, name, value);
    }
    const char *word = cJSON_IsTrue(value) ? "true" : cJSON_IsFalse(value) ? "false" : "";
    bool fits = art_tree_add(tree, depth, name, cJSON_IsString(value) ? value->valuestring : word);
    for (const cJSON *child = value->child; child && fits; child = child->next) {
        fits = add_json(tree, depth + 1, child);
    }
    return fits;
}

static size_t line_at(const char *text, const char *place) {
    size_t line = 1;
    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

static bool parse_json(art_tree *tree, const char *text, size_t size) {
    const char *stop = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size, &stop, false);
    bool parsed = json ? add_json(tree, 0, json)
                       : art_tree_fail(tree, line_at(text, stop), "that is not JSON");
    cJSON_Delete(json);
    return parsed;
}

art_node *wee_read_document(art_job *job, const char *path) {
    return art_read_document(job, path, parse_xml, parse_json);
}

/* ---- Layers ---- */

/* NOLINTNEXTLINE(readability-non-const-parameter): zlib writes through it */
static bool inflate_all(uint8_t *packed, size_t packed_size, uint8_t *bytes, size_t size) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    bool whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

bool wee_unpack(const char *base64, const char *compression, uint8_t *bytes, size_t size) {
    size_t room = strlen(base64) + 1;
    uint8_t *packed = malloc(room);
    int length = packed ? b64_pton(base64, packed, room) : -1;
    bool whole = length >= 0;
    if (whole && compression[0] == '\0') {
        whole = (size_t)length == size && memcpy(bytes, packed, size);
    } else if (whole && strcmp(compression, "zstd") == 0) {
        whole = ZSTD_decompress(bytes, size, packed, length) == size;
    } else if (whole) {
        whole = inflate_all(packed, length, bytes, size);
    }
    free(packed);
    return whole;
}
