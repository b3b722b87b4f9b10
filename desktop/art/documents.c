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

static art_node *new_node(art_job *job, art_node ***end, const char *name, const char *text) {
    art_node *node = **end = art_alloc(job, 1, sizeof *node);
    node->name = art_print(job, "%s", name);
    node->text = text;
    *end = &node->next;
    return node;
}

/* ---- XML ---- */

typedef struct xml_reader {
    art_job *job;
    XML_Parser parser;
    int depth;
    struct {
        art_node *node;
        art_node **end; /* of its children */
    } open[ART_DEPTH_MAX + 1];
    buffer text; /* since the last tag */
} xml_reader;

static void start_element(void *context, const char *name, const char **attributes) {
    xml_reader *xml = context;
    if (++xml->depth > ART_DEPTH_MAX || !art_has_room(xml->job, "a document")) {
        XML_StopParser(xml->parser, XML_FALSE);
        xml->depth = ART_DEPTH_MAX;
        return;
    }
    art_node *node = new_node(xml->job, &xml->open[xml->depth - 1].end, name, "");
    xml->open[xml->depth].node = node;
    xml->open[xml->depth].end = &node->children;
    for (; *attributes; attributes += 2) {
        new_node(xml->job, &xml->open[xml->depth].end, attributes[0],
                 art_print(xml->job, "%s", attributes[1]));
    }
    xml->text.size = 0;
}

static void end_element(void *context, const char *name) {
    xml_reader *xml = context;
    (void)name;
    art_node *node = xml->open[xml->depth--].node;
    if (node && xml->text.size > 0) {
        node->text =
            memcpy(art_alloc(xml->job, xml->text.size + 1, 1), xml->text.bytes, xml->text.size);
    }
    xml->text.size = 0;
}

static void add_text(void *context, const char *text, int length) {
    buffer_add(&((xml_reader *)context)->text, text, length);
}

static art_node *parse_xml(art_job *job, const char *path, const char *text, size_t size,
                           size_t skipped_lines) {
    art_node *root = NULL;
    xml_reader xml = {job, XML_ParserCreate(NULL), .open = {{.end = &root}}};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    if (XML_Parse(xml.parser, text, (int)size, XML_TRUE) != XML_STATUS_OK) {
        enum XML_Error error = XML_GetErrorCode(xml.parser);
        art_fail(job, "%s is damaged at line %lu: %s", path,
                 XML_GetCurrentLineNumber(xml.parser) + skipped_lines,
                 error == XML_ERROR_ABORTED ? "it is nested too deeply" : XML_ErrorString(error));
        root = NULL;
    }
    XML_ParserFree(xml.parser);
    buffer_free(&xml.text);
    return root;
}

/* ---- JSON ---- */

static const char *text_of(art_job *job, const cJSON *value) {
    if (cJSON_IsString(value)) {
        return art_print(job, "%s", value->valuestring);
    }
    if (cJSON_IsNumber(value)) {
        return art_print(job, "%.17g", value->valuedouble);
    }
    return cJSON_IsBool(value) ? cJSON_IsTrue(value) ? "true" : "false" : "";
}

static const char *join_numbers(art_job *job, const cJSON *array) {
    buffer list = {0};
    for (const cJSON *item = array->child; item; item = item->next) {
        bool is_cell =
            cJSON_IsNumber(item) && item->valuedouble >= 0 && item->valuedouble <= UINT32_MAX;
        buffer_print(&list, is_cell ? "%u," : "?%u,", is_cell ? (unsigned)item->valuedouble : 0);
    }
    const char *text = art_print(job, "%s", list.bytes ? list.bytes : "");
    buffer_free(&list);
    return text;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than ART_DEPTH_MAX */
static bool add_json(art_job *job, art_node ***end, const cJSON *value, int depth) {
    bool is_numbers = cJSON_IsArray(value) && cJSON_IsNumber(value->child);
    art_node *node = new_node(job, end, value->string ? value->string : "",
                              is_numbers ? join_numbers(job, value) : text_of(job, value));
    art_node **children = &node->children;
    bool fits = depth < ART_DEPTH_MAX && art_has_room(job, "a document");
    for (const cJSON *child = is_numbers ? NULL : value->child; child && fits;
         child = child->next) {
        fits = add_json(job, &children, child, depth + 1);
    }
    return fits;
}

static size_t lines_in(const char *text, const char *end) {
    size_t lines = 0;
    for (; text < end; text++) {
        lines += *text == '\n';
    }
    return lines;
}

static art_node *parse_json(art_job *job, const char *path, const char *text, size_t size) {
    const char *stop = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size, &stop, false);
    art_node *root = NULL;
    art_node **end = &root;
    if (!json) {
        art_fail(job, "%s is damaged at line %zu: that is not JSON", path,
                 lines_in(text, stop) + 1);
    } else if (!add_json(job, &end, json, 0)) {
        art_fail(job, "%s is damaged: it is nested too deeply", path);
        root = NULL;
    }
    cJSON_Delete(json);
    return root;
}

art_node *wee_read_document(art_job *job, const char *path) {
    size_t size = 0;
    const char *text = job->reader->read(job, path, &size);
    if (!text) {
        return NULL;
    }
    const char *start = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    start += strspn(start, " \t\r\n");
    bool is_utf16 = (uint8_t)*start >= 0xFE;
    if (*start == '<' || is_utf16) {
        return parse_xml(job, path, start, size - (size_t)(start - text), lines_in(text, start));
    }
    if (*start == '{' || *start == '[') {
        return parse_json(job, path, text, size);
    }
    art_fail(job, "%s is not a file of Tiled's, in XML or JSON", path);
    return NULL;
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
