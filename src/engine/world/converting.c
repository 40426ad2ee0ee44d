// ergo/patterns.h: from BulletML to .spell.
#include "errors/fail.h"
#include "files/file.h"
#include "language/convert/convert.h"
#include "language/spell/read.h"

#include <stdlib.h>

ergo_code ergo_pattern_convert(const char *path, ergo_conversion *result, ergo_error *error) {
    if (result)
        *result = (ergo_conversion){0};
    if (!path || !result)
        return fail(error, ERGO_BAD_ARGUMENT, "convert: an argument is NULL");
    file_contents file;
    TRY(file_read(path, TREE_MAX_BYTES, &file, error));
    ergo_code code =
        spell_is(&(spell_input){path, file.bytes, file.size, .on_disk = true})
            ? fail_in_file(error, ERGO_BAD_PATTERN, path, 0, "this is .spell, not BulletML")
            : convert_bulletml(result, path, file.bytes, file.size, error);
    free(file.bytes);
    return code;
}

void ergo_conversion_free(ergo_conversion *conversion) {
    if (conversion)
        conversion_free(conversion);
}
