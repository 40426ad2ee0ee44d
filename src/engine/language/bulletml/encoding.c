#include "language/bulletml/encoding.h"

#include "descriptors/check.h"
#include "language/text/text.h"

#include <libxml/encoding.h>

#include <stdio.h>
#include <string.h>

enum {
    NAME_BYTES = 32,
    MOST_SPELLINGS = 3,
    EBCDIC_OPEN = 0x4C, // its "<"
};

static const struct {
    const char *declared; // in lower case and without punctuation, each between spaces
    const char *wider[MOST_SPELLINGS];
} families[] = {
    {" shiftjis sjis xsjis mskanji csshiftjis windows31j ms932 ", {"CP932"}},
    // No name is common to glibc, Windows and GNU libiconv, which have these in this order.
    {" eucjp xeucjp eucjpms eucjpwin cp51932 ", {"EUC-JP-MS", "CP51932", "EUC-JISX0213"}},
    {" gb2312 euccn ", {"CP936"}},
    {" euckr ksc56011987 ", {"CP949"}},
    {" big5 ", {"CP950"}},
};

// In the form of `families`. It is two spaces if none is declared.
static void declared_name(const char *bytes, size_t size, char name[NAME_BYTES]) {
    char line[256];
    snprintf(line, sizeof line, "%.*s", (int)(size < sizeof line ? size : sizeof line), bytes);
    line[strcspn(line, ">")] = '\0';
    const char *at = strncmp(line, "<?xml", strlen("<?xml")) == 0 ? strstr(line, "encoding") : NULL;
    at = at ? strpbrk(at, "\"'") : NULL;
    int length = 0;
    name[length++] = ' ';
    while (at && *++at && *at != '"' && *at != '\'' && length < NAME_BYTES - 2)
        if (text_is_letter(*at) || text_is_digit(*at))
            name[length++] = (char)(*at | ('a' - 'A')); // which leaves a digit as it is
    memcpy(name + length, " ", sizeof " ");
}

static bool is_known(const char *name) {
    xmlCharEncodingHandler *decoder = xmlFindCharEncodingHandler(name);
    if (decoder)
        xmlCharEncCloseFunc(decoder);
    return decoder != NULL;
}

const char *encoding_widened(const char *bytes, size_t size) {
    char name[NAME_BYTES];
    declared_name(bytes, size, name);
    for (int i = 0; i < COUNT_OF(families); i++) {
        const char *const *wider = families[i].wider;
        for (int n = 0; strstr(families[i].declared, name) && n < MOST_SPELLINGS && wider[n]; n++)
            if (is_known(wider[n]))
                return wider[n];
    }
    return NULL;
}

// No encoding of single or double bytes that XML allows has a CR or an LF inside another character.
// UTF-16 does, so it is read in units, and shows by its byte order mark or by the zero in its "<".
void encoding_end_lines_with_lf(unsigned char *bytes, size_t size) {
    if (size < 4 || (!bytes[1] && !bytes[2]) || (!bytes[0] && !bytes[1]) || bytes[0] == EBCDIC_OPEN)
        return; // UTF-32 and EBCDIC stay as they are
    size_t low = bytes[0] == 0xFE || bytes[0] == 0;
    size_t width = low || bytes[0] == 0xFF || bytes[1] == 0 ? 2 : 1;
    unsigned char cr[2] = {0}, lf[2] = {0};
    cr[low] = '\r';
    lf[low] = '\n';
    for (size_t at = 0; at + width <= size; at += width) {
        bool paired = at + 2 * width <= size && memcmp(bytes + at + width, lf, width) == 0;
        if (!paired && memcmp(bytes + at, cr, width) == 0)
            bytes[at + low] = '\n';
    }
}
