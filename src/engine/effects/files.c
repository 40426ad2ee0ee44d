// Loading files, and giving each a stretch of the pool's tables.
#include "effects/private.h"

#include "errors/fail.h"
#include "language/spell/read.h"

#include <stdlib.h>
#include <string.h>

// The lowest that no other file overlaps. Returns false if there is none.
static bool find_stretch(const effects *e, const loaded_file *own, uint count, uint *first) {
    *first = 0;
    for (int i = 0; i < e->file_count; i++) {
        const loaded_file *other = &e->files[i];
        if (other != own && other->id && other->first_emit < *first + count &&
            *first < other->first_emit + other->emit_room) {
            *first = other->first_emit + other->emit_room;
            i = -1;
        }
    }
    return *first + count <= MAX_EMITS;
}

static uint needs_of(const effect_file *file) {
    uint needs = 0;
    for (int i = 0; i < file->effect_count; i++)
        needs |= file->effects[i].needs;
    return needs;
}

static void forget_particles(effects *e, const loaded_file *file) {
    if (e->desc.pool && file->emit_room > 0)
        particles_forget(e->desc.pool, file->first_emit, file->emit_room);
}

// Live particles go on under the new version if it has as many emits. A failure changes nothing.
static ergo_code compile(effects *e, loaded_file *file, parameter_list settings,
                         ergo_error *error) {
    effect_file compiled;
    if (file->model && !effect_file_copy(&compiled, file->model))
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    if (!file->model && effect_file_compile(&compiled, &file->input, settings, error, 1) > 0)
        return error->code;
    uint count = (uint)compiled.emit_count, first = file->first_emit;
    bool fits = count == file->emit_room || find_stretch(e, file, count, &first);
    ergo_code code =
        fits ? pictures_bind(e, file, &compiled, error)
             : fail_in_file(error, ERGO_FULL, file->input.name, 0,
                            "its %u emits do not fit: a world holds %u in all", count, MAX_EMITS);
    if (code != ERGO_OK) {
        effect_file_free(&compiled);
        return code;
    }
    if (count != file->emit_room)
        forget_particles(e, file);
    effect_file_free(&file->compiled);
    file->compiled = compiled;
    file->first_emit = first;
    file->emit_room = count;
    if (e->desc.pool)
        particles_set_emits(e->desc.pool, first, compiled.emits, count);
    return ERGO_OK;
}

static void release(effects *e, loaded_file *file) {
    pictures_release(e, file);
    effect_file_free(&file->compiled);
    free((void *)file->input.bytes);
    *file = (loaded_file){0};
}

static loaded_file *free_slot(effects *e, ergo_error *error) {
    for (int i = 0; i < e->file_count; i++)
        if (!e->files[i].id)
            return &e->files[i];
    if (e->file_count == ERGO_MAX_FX_FILES) {
        fail(error, ERGO_FULL, "effect: a world holds %d files", ERGO_MAX_FX_FILES);
        return NULL;
    }
    loaded_file *grown = realloc(e->files, (size_t)(e->file_count + 1) * sizeof *grown);
    if (!grown) {
        fail(error, ERGO_NO_MEMORY, "out of memory");
        return NULL;
    }
    e->files = grown;
    grown[e->file_count] = (loaded_file){0};
    return &grown[e->file_count++];
}

// It is kept with all that it imports, and the name after the bytes.
static ergo_code keep_input(loaded_file *file, const spell_input *input, ergo_error *error) {
    size_t bundled = 0, name_size = strlen(input->name) + 1;
    TRY(input->on_disk ? spell_bundle(input, NULL, 0, &bundled, error) : ERGO_OK);
    size_t size = bundled ? bundled : input->size;
    char *copy = malloc(size + name_size);
    if (!copy)
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    memcpy(copy + size, input->name, name_size);
    file->is_on_disk = input->on_disk;
    file->input = (spell_input){copy + size, copy, size, .on_disk = false};
    if (!bundled) {
        memcpy(copy, input->bytes, size);
        return ERGO_OK;
    }
    TRY(spell_bundle(input, copy, size, &bundled, error));
    return bundled == size ? ERGO_OK
                           : fail_in_file(error, ERGO_FILE, input->name, 0,
                                          "an import changed while it was read");
}

static ergo_code add_file(effects *e, const spell_input *input, const effect_file *model,
                          ergo_fx *fx, ergo_error *error) {
    loaded_file *file = free_slot(e, error);
    if (!file)
        return error->code;
    file->model = model;
    ergo_code code = keep_input(file, input, error);
    code = code == ERGO_OK ? compile(e, file, (parameter_list){0}, error) : code;
    if (code != ERGO_OK) {
        release(e, file);
        return code;
    }
    file->id = effects_issue(e, (int)(file - e->files) << EFFECT_PLACE_BITS);
    fx->id = file->id + (uint)file->compiled.main;
    return ERGO_OK;
}

ergo_code files_load(effects *e, const spell_input *input, ergo_fx *fx, ergo_error *error) {
    return add_file(e, input, NULL, fx, error);
}

void files_free(effects *e) {
    for (int i = 0; i < e->file_count; i++)
        release(e, &e->files[i]);
    free(e->files);
}

static ergo_code load(effects *e, const spell_input *input, const effect_file *model, ergo_fx *fx,
                      ergo_error *error) {
    TRY(add_file(e, input, model, fx, error));
    if (e->desc.pool)
        particles_provide(e->desc.pool, needs_of(effects_file_of(e, *fx)));
    return ERGO_OK;
}

ergo_code effects_load(effects *e, const spell_input *input, ergo_fx *fx, ergo_error *error) {
    return load(e, input, NULL, fx, error);
}

// It has no parameters, so it is never compiled again and the model need not last.
ergo_code effects_load_compiled(effects *e, const effect_file *model, const char *name, ergo_fx *fx,
                                ergo_error *error) {
    return load(e, &(spell_input){name, "", .size = 0}, model, fx, error);
}

ergo_fx effects_copy_of(const effects *e, const effect_file *model) {
    ergo_fx latest = {0};
    for (const loaded_file *file = e->files; file < e->files + e->file_count; file++)
        if (file->model == model && file->id > latest.id)
            latest.id = file->id;
    return latest;
}

ergo_code effects_set(effects *e, ergo_fx fx, const char *name, double value, ergo_error *error) {
    loaded_file *file = effects_loaded(e, fx);
    int found = 0;
    while (found < file->compiled.parameter_count &&
           strcmp(file->compiled.parameters[found].name, name) != 0)
        found++;
    if (found == file->compiled.parameter_count)
        return fail_in_file(error, ERGO_BAD_ARGUMENT, file->input.name, 0,
                            "it has no param \"%.64s\"", name);
    ergo_parameter settings[ERGO_MAX_NAMED_PARAMETERS];
    memcpy(settings, file->settings, sizeof settings);
    settings[found] = file->compiled.parameters[found];
    settings[found].value = value;
    TRY(compile(e, file, (parameter_list){settings, ERGO_MAX_NAMED_PARAMETERS}, error));
    memcpy(file->settings, settings, sizeof settings);
    if (e->desc.pool) {
        particles_provide(e->desc.pool, needs_of(&file->compiled));
        for (int i = 0; i < file->compiled.effect_count; i++)
            particles_need(e->desc.pool, file->compiled.effects[i].needs,
                           file->compiled.effects[i].longest_life);
    }
    instances_recount(e);
    styles_refresh(e);
    return ERGO_OK;
}

void effects_unload(effects *e, ergo_fx fx) {
    loaded_file *file = effects_loaded(e, fx);
    forget_particles(e, file);
    release(e, file);
    instances_recount(e);
    styles_refresh(e);
}
