#include "outputs.h"

#include "names.h"

#include "basics/count.h"
#include "errors/passing.h"
#include "outputs/output.h"

#include <stdio.h>

// `picture` may be NULL.
static ergo_code check_with(const char *picture, const report_files *files, const settings *s,
                            ergo_error *error) {
    const char *inputs[] = {files->compare, files->load, s->pattern, s->replay};
    const output outputs[] = {
        {"--screenshots", picture, KIND_PICTURE},
        {"--trace", files->trace, KIND_REPORT},
        {"--json", files->json, KIND_REPORT},
    };
    return outputs_check(outputs, COUNT_OF(outputs), inputs, COUNT_OF(inputs), error);
}

ergo_code outputs_check_run(const report_files *files, const settings *s, const plan *p,
                            ergo_error *error) {
    TRY(check_with(NULL, files, s, error));
    if (!s->screenshots)
        return ERGO_OK;
    if (!os_is_folder(s->screenshots))
        return fail_in_file(error, ERGO_FILE, s->screenshots, 0, "not a folder");
    for (const trial *t = p->trials; t < p->trials + p->count; t++) {
        for (contender_kind kind = OURS; t->size.width > 0 && kind < CONTENDERS; kind++) {
            char picture[OS_PATH_BYTES];
            name_picture(s->screenshots, t, kind, picture);
            TRY(check_with(picture, files, s, error));
        }
    }
    return ERGO_OK;
}
