// From a tree to a program: the table of threads, the routines, and then the shots.
#include "language/compiler/compiler.h"

#include "errors/fail.h"
#include "shared/uses.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)TREE_MAX_SETTINGS == ERGO_MAX_NAMED_PARAMETERS, "a host can set them all");

// Only the CPU runs the presets, so their rows are taken out again.
static void compile_settings(compiler *c) {
    const tree *document = c->document;
    program_settings head = {.count = document->setting_count};
    routine presets = {0};
    c->current = &presets;
    for (int i = 0; i < head.count; i++) {
        const tree_setting *setting = &document->settings[i];
        snprintf(head.each[i].name, sizeof head.each[i].name, "%s", setting->name);
        head.each[i].has_range = setting->has_range;
        head.each[i].low = setting->low;
        head.each[i].high = setting->high;
        head.each[i].address = next_row(c);
        begin_statement(c, NULL);
        emit_command(c, compile_value(c, setting->preset, &(scope){0}), DO_END, 0, 0);
    }
    c->current = NULL;
    if (!c->rows.items || c->code != ERGO_OK)
        return;
    size_t bytes = next_row(c) * sizeof(program_row);
    program_settings *settings = malloc(sizeof head + bytes);
    if (!settings) {
        c->code = fail_in_file(c->error, ERGO_NO_MEMORY, c->name, 0, "out of memory");
        return;
    }
    *settings = head;
    memcpy(settings->rows, c->rows.items, bytes);
    *c->result = (program){.settings = settings, .settings_bytes = sizeof head + bytes};
    c->rows.count = c->lines.count = 0;
}

_Static_assert((int)TREE_MAX_SIGNALS == ERGO_MAX_SIGNALS, "a host can raise them all");

static void name_signals(compiler *c) {
    const tree *document = c->document;
    if (document->signal_count == 0 || c->code != ERGO_OK)
        return;
    program_signals *all = c->result->signals = calloc(1, sizeof *all);
    if (!all) {
        c->code = fail_in_file(c->error, ERGO_NO_MEMORY, c->name, 0, "out of memory");
        return;
    }
    for (; all->count < document->signal_count; all->count++)
        snprintf(all->names[all->count], sizeof *all->names, "%s", document->signals[all->count]);
    c->result->uses |= USES_SIGNALS | USES_FULL_MACHINE;
}

static void compile_threads(compiler *c) {
    const tree *document = c->document;
    if (document->top_count > ERGO_MAX_THREADS && !document->is_hosted) {
        c->line = document->tops[ERGO_MAX_THREADS]->line;
        compiler_refuse(c, "a pattern can have %d actions whose labels start with \"top\"",
                        ERGO_MAX_THREADS);
    }
    c->result->thread_count = (uint)document->top_count;
    for (int i = 0; i < document->top_count; i++)
        emit_row(c, &(thread_entry){0});
    for (int i = 0; i < document->top_count && c->code == ERGO_OK; i++) {
        const tree_node *top = document->tops[i];
        compile_routine(c, top);
        if (c->code == ERGO_OK)
            memcpy(row_of(c, (uint)i),
                   &(thread_entry){.address = routine_of(c, top)->address - (uint)i,
                                   .parameters = parameters_used(c, top)},
                   sizeof(thread_entry));
    }
}

// Compiling a bullet's script may add further shots.
static void compile_scripts(compiler *c) {
    c->runner = FOR_BULLET;
    const tree_node *adopted = c->document->adopted;
    if (adopted && c->code == ERGO_OK)
        compile_routine(c, adopted);
    if (adopted && c->code == ERGO_OK)
        c->result->adopted =
            (adopted_script){routine_of(c, adopted)->address, walling_of_script(c, adopted)};
    for (uint i = 0; i < c->shots.count && c->code == ERGO_OK; i++) {
        const tree_node *bullet = ((pending_shot *)c->shots.items)[i].scripted;
        if (bullet)
            compile_routine(c, bullet);
    }
}

static void link_all(compiler *c) {
    const pending_link *links = c->links.items;
    for (uint i = 0; i < c->links.count; i++)
        point_at(c, links[i].row, links[i].target->address);
    pending_shot *shots = c->shots.items;
    c->result->first_shot = next_row(c);
    for (uint i = 0; i < c->shots.count && c->code == ERGO_OK; i++) {
        shot_rows *rows = &shots[i].rows;
        point_at(c, shots[i].fire_row, next_row(c));
        if (shots[i].scripted) {
            const routine *script = routine_of(c, shots[i].scripted);
            rows->kind.script = script->address - next_row(c);
            bool is_simple = script->is_simple &&
                             (!script->calculates || has(c->result->uses, USES_FULL_MACHINE));
            rows->kind.rules |= when(is_simple, SHOT_IS_SIMPLE);
            c->result->uses |= when(is_simple, USES_SIMPLE_SCRIPTS);
        }
        for (uint row = 0; row < SHOT_ROWS; row++)
            emit_row(c, (const char *)rows + row * sizeof(program_row));
    }
}

static void compile_all(compiler *c) {
    compile_settings(c);
    name_signals(c);
    compile_threads(c);
    compile_scripts(c);
    if (!c->has_sequences)
        forget_last_turns(c);
    finish_changes(c);
    link_all(c);
}

static ergo_code compile_tree(program *compiled, program_look looks[], const char *name,
                              const tree *document, ergo_error *error) {
    variable variables[TREE_MAX_VARIABLES] = {0};
    compiler c = {.name = name,
                  .document = document,
                  .error = error,
                  .result = compiled,
                  .chosen_looks = looks,
                  .variables = variables};
    c.facts = calloc((size_t)document->node_count + 1, sizeof *c.facts);
    if (!c.facts)
        return fail_in_file(error, ERGO_NO_MEMORY, name, 0, "out of memory");
    compile_all(&c);
    for (int i = 0; i < document->node_count; i++)
        for (int runner = 0; runner < RUNNER_KINDS; runner++)
            free(c.facts[i].routines[runner]);
    free(c.facts);
    free(c.links.items);
    free(c.shots.items);
    compiled->rows = c.rows.items;
    compiled->lines = c.lines.items;
    compiled->size = c.rows.count;
    compiled->notes = c.notes.items;
    compiled->note_count = c.notes.count;
    compiled->work = c.work;
    if (c.code != ERGO_OK)
        program_free(compiled);
    return c.code;
}

ergo_code program_from_tree(program *compiled, const char *name, const tree *document,
                            ergo_error *error) {
    return compile_tree(compiled, NULL, name, document, error);
}

ergo_code program_find_looks(program_look looks[], const char *name, const tree *document,
                             ergo_error *error) {
    program compiled = {0};
    ergo_code code = compile_tree(&compiled, looks, name, document, error);
    program_free(&compiled);
    return code;
}

void program_free(program *compiled) {
    free(compiled->rows);
    free(compiled->lines);
    for (uint i = 0; i < compiled->note_count; i++)
        free(compiled->notes[i].file);
    free(compiled->notes);
    free(compiled->settings);
    free(compiled->signals);
    free(compiled->outfits);
    *compiled = (program){0};
}

uint program_signal(const program_signals *all, const char *name) {
    for (int i = 0; all && i < all->count; i++)
        if (strcmp(all->names[i], name) == 0)
            return 1u << i;
    return 0;
}
