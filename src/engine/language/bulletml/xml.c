#include "language/bulletml/xml.h"

#include "language/bulletml/encoding.h"
#include "language/bulletml/grammar.h"
#include "language/text/text.h"

#include <libxml/SAX2.h>
#include <libxml/globals.h>
#include <libxml/parser.h>

#include <stdlib.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError libxml_error;
#else
typedef xmlError libxml_error;
#endif

typedef struct {
    tree_reader *reader;
    xmlParserCtxt *parser;
    ergo_code code;
    text_excerpt decoder_fault; // waits for the line at which the parser runs out of text
    markup_builder markup;
} listener;

// libxml2 describes each attribute by five pointers in a row.
enum {
    FIELD_NAME,
    FIELD_PREFIX,
    FIELD_NAMESPACE,
    FIELD_VALUE,
    FIELD_VALUE_END,
    FIELD_COUNT
};

enum {
    LEAST_MARK_BYTE = 0xEF // UTF-8's starts with it, and UTF-16's with 0xFE or 0xFF
};

static listener *listener_of(void *parser) {
    return ((xmlParserCtxt *)parser)->_private;
}

static markup_name name_of(const xmlChar *local, const xmlChar *prefix, const xmlChar *uri) {
    return (markup_name){(const char *)local, (const char *)prefix, (const char *)uri};
}

// libxml2 counts lines up to where it has read, which is the end of what it reports.
static int first_line_of(xmlParserCtxt *parser, const xmlChar *text, size_t length) {
    int line = xmlSAX2GetLineNumber(parser) - text_line_breaks((const char *)text, length);
    return line > 1 ? line : 1;
}

static int first_line_of_tag(xmlParserCtxt *parser) {
    const xmlChar *end = parser->input->cur, *start = end;
    while (start > parser->input->base && *start != '<')
        start--;
    return first_line_of(parser, start, (size_t)(end - start));
}

static ergo_code add_attribute(listener *l, const xmlChar **field) {
    markup_name name = name_of(field[FIELD_NAME], field[FIELD_PREFIX], field[FIELD_NAMESPACE]);
    size_t length = (size_t)(field[FIELD_VALUE_END] - field[FIELD_VALUE]);
    return markup_add_attribute(&l->markup, name, (const char *)field[FIELD_VALUE], length);
}

static void on_start(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int declaration_count, const xmlChar **declarations, int attribute_count,
                     int defaulted_count, const xmlChar **fields) {
    (void)declaration_count, (void)declarations;
    listener *l = listener_of(parser);
    if (l->code == ERGO_OK)
        l->code = markup_open(&l->markup, name_of(name, prefix, uri), first_line_of_tag(parser));
    // Defaults from a DOCTYPE come last. They are left out: a DOCTYPE never changes a pattern.
    for (int i = 0; i < attribute_count - defaulted_count && l->code == ERGO_OK; i++)
        l->code = add_attribute(l, fields + i * FIELD_COUNT);
    if (l->code != ERGO_OK)
        xmlStopParser(parser);
}

static void on_end(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    listener *l = listener_of(parser);
    if (l->code == ERGO_OK)
        markup_close(&l->markup);
}

static void on_text(void *parser, const xmlChar *text, int length) {
    listener *l = listener_of(parser);
    if (l->code == ERGO_OK)
        l->code = markup_add_text(&l->markup, (const char *)text, (size_t)length,
                                  first_line_of(parser, text, (size_t)length));
}

static void on_comment(void *parser, const xmlChar *text) {
    listener *l = listener_of(parser);
    if (l->code == ERGO_OK && text)
        l->code = markup_add_comment(&l->markup, (const char *)text,
                                     first_line_of(parser, text, strlen((const char *)text)));
}

// Entities can name other files, or grow a small document into a huge one.
static void refuse_entity(void *parser, const xmlChar *name) {
    listener *l = listener_of(parser);
    if (l->code == ERGO_OK)
        l->code = REFUSE(l->reader, xmlSAX2GetLineNumber(parser),
                         "entity declarations are not supported; write \"%s\" out in full",
                         text_excerpt_of((const char *)name).text);
    xmlStopParser(parser);
}

// NOLINTBEGIN(readability-non-const-parameter): libxml2 sets the signature.
static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content) {
    (void)type, (void)public_id, (void)system_id, (void)content;
    refuse_entity(parser, name);
}

// NOLINTEND(readability-non-const-parameter)

static void on_unparsed_entity(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation) {
    (void)public_id, (void)system_id, (void)notation;
    refuse_entity(parser, name);
}

static bool is_fault(libxml_error *error) {
    // With a DOCTYPE libxml2 lets an undefined entity pass, and would read "1&q;2" as 12.
    if (error->code == XML_WAR_UNDECLARED_ENTITY)
        return true;
    // A namespace is only a name here, so it need not be a valid URI.
    return error->level >= XML_ERR_ERROR && error->code != XML_WAR_NS_URI;
}

static ergo_code refuse_xml(const listener *l, int line, const char *cause) {
    if (l->decoder_fault.text[0])
        return REFUSE(l->reader, line, "the text is not in the encoding it declares: %s",
                      l->decoder_fault.text);
    size_t length = strlen(cause);
    while (length > 0 && cause[length - 1] == '\n')
        length--;
    return REFUSE(l->reader, line, "malformed XML: %.*s", (int)length, cause);
}

static void on_error(void *context, libxml_error *error) {
    listener *l = context;
    const char *cause = error->message ? error->message : "no cause given";
    if (l->code != ERGO_OK || !is_fault(error))
        return;
    if (error->code == XML_ERR_NO_MEMORY)
        l->code = reader_out_of_memory(l->reader);
    else if (error->code == XML_NS_ERR_UNDEFINED_NAMESPACE && error->str1 &&
             strcmp(error->str1, "ergo") == 0)
        l->code = REFUSE(l->reader, error->line,
                         "the prefix ergo: is not declared; add " MARKUP_EXTRAS_DECLARATION
                         " to <bulletml>");
    else if (error->line > 0)
        l->code = refuse_xml(l, error->line, cause);
    else if (!l->decoder_fault.text[0])
        l->decoder_fault = text_excerpt_of(cause);
}

static void print_nothing(void *context, const char *format, ...) {
    (void)context, (void)format;
}

// Before libxml2 2.13 the decoder reports only to the calling thread's handlers, which print. They
// are borrowed and put back, since the host may use libxml2 too.
static void parse_quietly(listener *l, const void *bytes, size_t size) {
    xmlStructuredErrorFunc structured = xmlStructuredError;
    void *structured_context = xmlStructuredErrorContext;
    xmlGenericErrorFunc generic = xmlGenericError;
    void *generic_context = xmlGenericErrorContext;
    xmlSetStructuredErrorFunc(l, on_error);
    xmlSetGenericErrorFunc(NULL, print_nothing);
    const char *encoding = encoding_widened(bytes, size);
    // An editor that saves with a byte order mark leaves the declaration as it was.
    bool marked = *(const unsigned char *)bytes >= LEAST_MARK_BYTE;
    int options = XML_PARSE_NONET | (encoding || marked ? XML_PARSE_IGNORE_ENC : 0);
    xmlFreeDoc(xmlCtxtReadMemory(l->parser, bytes, (int)size, NULL, encoding, options));
    xmlSetGenericErrorFunc(generic_context, generic);
    xmlSetStructuredErrorFunc(structured_context, structured);
}

static ergo_code read_markup(tree_reader *reader, const void *bytes, size_t size,
                             const markup_element **root) {
    xmlInitParser();
    listener l = {.reader = reader,
                  .parser = xmlNewParserCtxt(),
                  .markup = {reader, .is_command = grammar_is_command}};
    if (!l.parser)
        return reader_out_of_memory(reader);
    l.parser->_private = &l;
    // With no handler for the DTD or for resolving entities, nothing can open another file.
    *l.parser->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .entityDecl = on_entity,
        .unparsedEntityDecl = on_unparsed_entity,
    };
    parse_quietly(&l, bytes, size);
    xmlFreeParserCtxt(l.parser);
    if (l.code == ERGO_OK && (l.decoder_fault.text[0] || !l.markup.root || l.markup.depth > 0))
        return refuse_xml(&l, 0, "the document is incomplete");
    *root = l.markup.root;
    return l.code;
}

ergo_code xml_read(tree_reader *reader, const void *bytes, size_t size,
                   const markup_element **root) {
    if (!memchr(bytes, '\r', size))
        return read_markup(reader, bytes, size, root);
    unsigned char *copy = malloc(size);
    if (!copy)
        return reader_out_of_memory(reader);
    encoding_end_lines_with_lf(memcpy(copy, bytes, size), size);
    ergo_code code = read_markup(reader, copy, size, root);
    free(copy);
    return code;
}
