#include "folders/folder.h"

#include "errors/passing.h"

#include <stdio.h>

game_folder *folder_open(const char *path, ergo_error *errors, int capacity, int *count) {
    *count = 1;
    game_folder *f = allocate(sizeof *f, errors);
    if (!f)
        return NULL;
    snprintf(f->path, sizeof f->path, "%s/", path);
    snprintf(f->id, sizeof f->id, "%s", os_file_name(path));
    f->plan = plan_load(&(plan_source){f->id, .folder = path}, errors, capacity, count);
    if (f->plan)
        return f;
    folder_close(f);
    return NULL;
}

void folder_close(game_folder *f) {
    if (f)
        plan_destroy(f->plan);
    free(f);
}

setup_names folder_names(const game_folder *f, const game_setup *setup) {
    const plan *p = f->plan;
    setup_names names = {0};
    snprintf(names.id, sizeof names.id, "%s", f->id);
    snprintf(names.name, sizeof names.name, "%s", p->name);
    snprintf(names.title, sizeof names.title, "%s", p->title);
    snprintf(names.mode, sizeof names.mode, "%s", p->modes[setup->mode].name);
    snprintf(names.ship, sizeof names.ship, "%s", p->ships[setup->ship].name);
    snprintf(names.difficulty, sizeof names.difficulty, "%s", p->difficulties[setup->difficulty]);
    return names;
}
