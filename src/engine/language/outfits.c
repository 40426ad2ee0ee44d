#include "language/outfits.h"

#include "errors/fail.h"

#include <stdio.h>
#include <stdlib.h>

// Why the GPU cannot start it on that occasion, or NULL.
static const char *objection(const effect_file *file, const char *name, tree_occasion occasion) {
    int found = effect_file_find(file, name);
    if (found < 0)
        return "expected the name of an effect that needs no arguments";
    if (occasion == WORN_AS_TRAIL)
        return file->effects[found].has_streams ? NULL
                                                : "a trail needs an emit with a rate or per_pixel";
    return file->effects[found].is_finite
               ? NULL
               : "only a trail can have a loop, per_pixel, or a rate without over";
}

int outfits_take(program *compiled, const tree *document, const effect_file *file, const char *name,
                 ergo_error *errors, int capacity) {
    if (document->outfit_count == 0)
        return 0;
    compiled->outfits = calloc((size_t)document->outfit_count, sizeof *compiled->outfits);
    if (!compiled->outfits) {
        fail_in_file(errors, ERGO_NO_MEMORY, name, 0, "out of memory");
        return 1;
    }
    compiled->outfit_count = document->outfit_count;
    int faults = 0;
    for (int i = 0; i < document->outfit_count; i++)
        for (tree_occasion occasion = 0; occasion < WORN_COUNT; occasion++) {
            const char *worn = document->outfits[i]->names[occasion];
            const char *cause = worn ? objection(file, worn, occasion) : NULL;
            if (cause && faults < capacity)
                source_fail(&errors[faults++], ERGO_BAD_PATTERN,
                            document->outfits[i]->places[occasion], cause);
            snprintf(compiled->outfits[i].names[occasion], SPELL_MAX_NAME_BYTES + 1, "%s",
                     worn ? worn : "");
        }
    return faults;
}

int outfits_compile(program *compiled, const tree *document, const spell_input *input,
                    ergo_error *errors, int capacity) {
    if (document->outfit_count == 0)
        return 0;
    effect_file file;
    int faults = effect_file_compile(&file, input, (parameter_list){0}, errors, capacity);
    if (faults > 0)
        return faults;
    faults = outfits_take(compiled, document, &file, input->name, errors, capacity);
    effect_file_free(&file);
    return faults;
}
