// A whole file of effects: its parameters, each effect, and then the links between them.
#include "language/effects/composer.h"

#include "language/spell/read.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void set_parameter(composer *c, global *declared, parameter_list settings) {
    const syntax *s = declared->declaration;
    const limits allowed = {"a param", -1e15, 1e15};
    effect_file *file = c->file;
    ergo_parameter made = {.value = number_within(c, s->left, allowed),
                           .has_range = s->right != NULL};
    snprintf(made.name, sizeof made.name, "%s", s->name->text);
    float_range range = s->right ? range_within(c, s->right, allowed) : (float_range){0, 1};
    if (s->right && range.low == range.high)
        FAULT(c, s->right, "expected a range of constants, such as 0..10");
    made.low = (double)range.low;
    made.high = (double)range.high;
    for (int i = 0; i < settings.count; i++)
        if (strcmp(settings.items[i].name, made.name) == 0)
            made.value = settings.items[i].value;
    declared->value = value_of(&c->lowering, IS_NUMBER, number_term(&c->lowering, made.value));
    declared->is_used = true;
    if (file->parameter_count == ERGO_MAX_NAMED_PARAMETERS)
        FAULT(c, s, "a file can have %d params", ERGO_MAX_NAMED_PARAMETERS);
    else
        file->parameters[file->parameter_count++] = made;
}

// A pattern's param may depend on the rank. That one stays a value that no effect can use.
static bool has_constant_default(composer *c, global *declared) {
    c->lowering.walk_value = walk_value;
    value v = constant_value(&c->lowering, declared);
    c->lowering.walk_value = walk_effect_value;
    return v.kind == IS_NUMBER && v.x->op == EXPR_SETTING &&
           c->lowering.document->settings[v.x->parameter].preset->op == EXPR_NUMBER;
}

bool effect_stands_alone(const global *declared) {
    EACH (parameter, declared->declaration->items)
        if (!parameter->left)
            return false;
    return declared->kind == GLOBAL_EFFECT;
}

static double end_of(uint start, uint duration, uint period) {
    return period || duration == FOR_EVER ? (double)INFINITY : (double)start + fmax(duration, 1);
}

// The host's tint goes where the effect names it. If it does so nowhere, it multiplies everything.
static void sum_up(const effect_file *file, compiled_effect *effect) {
    bool takes_tint = false;
    for (int i = 0; i < effect->emit_count; i++) {
        const particle_source *source = &file->emits[effect->first_emit + i].source;
        effect->length =
            fmax(effect->length, end_of(source->start, source->duration, source->period));
        takes_tint |= (source->flags & SOURCE_TAKES_TINT) != 0;
        effect->counts_pixels |= source->per_pixel > 0;
    }
    for (int i = 0; i < effect->emit_count && !takes_tint; i++)
        file->emits[effect->first_emit + i].source.flags |= SOURCE_IS_TINTED;
    for (int i = 0; i < effect->ripple_count; i++)
        effect->length =
            fmax(effect->length, end_of(effect->ripples[i].start, 0, effect->ripples[i].period));
    effect->is_finite = isfinite(effect->length) && !effect->counts_pixels;
    effect->afterlife = effect->longest_life;
}

static void compose_effects(composer *c) {
    effect_file *file = c->file;
    for (const global *declared = c->lowering.globals; declared && spend(&c->lowering, 1);
         declared = declared->next) {
        const syntax *s = declared->declaration;
        if (!effect_stands_alone(declared))
            continue;
        if (file->effect_count == FILE_MAX_EFFECTS) {
            FAULT(c, s, "a file can have %d effects", FILE_MAX_EFFECTS);
            return;
        }
        file->main = symbol_is(s->name, "main") ? file->effect_count : file->main;
        c->effect = &file->effects[file->effect_count++];
        c->effect->first_emit = file->emit_count;
        snprintf(c->effect->name, sizeof c->effect->name, "%s", s->name->text);
        compose_effect(c, s);
        sum_up(file, c->effect);
    }
}

static bool is_trail(const effect_link *link) {
    return link->offset == offsetof(particle_kind, trail);
}

// Returns NULL after a fault.
static const compiled_effect *linked_effect(composer *c, const effect_link *link) {
    const syntax *s = link->named;
    int found = s->kind == SYNTAX_NAME ? effect_file_find(c->file, s->name->text) : -1;
    const compiled_effect *effect = found >= 0 ? &c->file->effects[found] : NULL;
    const global *declared = s->kind == SYNTAX_NAME ? find_global(&c->lowering, s->name) : NULL;
    if (s->kind == SYNTAX_NAME && !declared)
        refuse_name(&c->lowering, s, "effect");
    else if (!effect && !(declared && declared->kind == GLOBAL_BROKEN))
        FAULT(c, s, "expected the name of an effect that needs no arguments");
    else if (effect && is_trail(link) && !effect->has_streams)
        FAULT(c, s, "a trail needs an emit with a rate or per_pixel, and %s has none",
              effect->name);
    else if (effect && !is_trail(link) && !effect->is_finite)
        FAULT(c, s,
              "a sub-effect must end, so %s cannot have a loop, per_pixel, or a rate without over",
              effect->name);
    else
        return effect;
    return NULL;
}

// Each round carries needs and lives one link further up. What still grows after as many rounds as
// there are effects starts itself.
static void link_effects(composer *c) {
    effect_file *file = c->file;
    bool grows = true;
    for (int round = 0; grows; round++) {
        grows = false;
        for (const effect_link *link = c->links; link; link = link->next) {
            const compiled_effect *child = link->child;
            compiled_effect *parent = &file->effects[link->effect];
            double life = (double)file->emits[link->emit].source.life.high + 1 +
                          (is_trail(link) ? 0 : child->length) + child->afterlife;
            uint needs = parent->needs | child->needs | NEEDS_EVENTS | NEEDS_RICH_MOVES;
            grows |= life > parent->afterlife || needs != parent->needs;
            parent->needs = needs;
            if (life > parent->afterlife)
                parent->afterlife = round > file->effect_count ? (double)INFINITY : life;
        }
    }
}

static void resolve_links(composer *c) {
    for (effect_link *link = c->links; link; link = link->next) {
        link->child = linked_effect(c, link);
        uint word = link->child
                        ? effect_word((uint)link->child->first_emit, (uint)link->child->emit_count)
                        : 0;
        word |= word && is_trail(link) ? EFFECT_TRAILS : 0;
        memcpy((char *)&c->file->emits[link->emit].kind + link->offset, &word, sizeof word);
    }
}

static void compose_declared(composer *c) {
    reading *r = c->lowering.reading;
    size_t effects = 1;
    for (const global *declared = c->lowering.globals; declared; declared = declared->next)
        effects += declared->kind == GLOBAL_EFFECT && effects < FILE_MAX_EFFECTS;
    c->file->effects = calloc(effects, sizeof *c->file->effects);
    if (!c->file->effects) {
        r->stopped = r->out_of_memory = true;
        return;
    }
    compose_effects(c);
    if (!r->stopped)
        resolve_links(c);
    if (!r->stopped && r->faults.count == 0)
        link_effects(c);
}

void effect_file_compose(effect_file *file, const lowering *declared) {
    tree document = {0};
    tree_node unused = {0};
    frame outermost = {.is_function = true};
    composer c = {*declared, .file = file};
    c.lowering.document = &document;
    c.lowering.walk_value = walk_effect_value;
    c.lowering.frame = &outermost;
    c.lowering.at_load = true;
    c.lowering.dialect = NULL;
    c.lowering.work = 0;
    open_block(&c.lowering, &unused);
    compose_declared(&c);
}

static void compose_file(reading *r, const spell_files *files, effect_file *file,
                         parameter_list settings) {
    tree document = {0};
    tree_node unused = {0};
    frame outermost = {.is_function = true};
    source_place start = {files->sources[0], .line = 1};
    composer c = {{r, &document, walk_effect_value, walk_statements, &outermost, .place = start,
                   .at_load = true},
                  .file = file};
    open_block(&c.lowering, &unused);
    lowering_declare(&c.lowering, files);
    const global *main = find_global(&c.lowering, symbol_named(r, "main"));
    c.is_in_pattern = main && main->kind == GLOBAL_PATTERN;
    for (global *declared = c.lowering.globals; declared && spend(&c.lowering, 1);
         declared = declared->next)
        if (declared->kind == GLOBAL_SETTING &&
            (!c.is_in_pattern || has_constant_default(&c, declared)))
            set_parameter(&c, declared, settings);
    compose_declared(&c);
    if (file->effect_count == 0 && r->faults.count == 0)
        refuse(r, start, "there is no \"effect main { }\" to play");
}

int effect_file_compile(effect_file *file, const spell_input *input, parameter_list settings,
                        ergo_error *errors, int capacity) {
    reading r;
    spell_files files;
    *file = (effect_file){0};
    if (spell_parse(&r, input, &files))
        compose_file(&r, &files, file, settings);
    int faults = spell_list_faults(&r, input, errors, capacity);
    spell_finish(&r);
    if (faults > 0)
        effect_file_free(file);
    return faults;
}

void effect_file_free(effect_file *file) {
    free(file->effects);
    free(file->emits);
    *file = (effect_file){0};
}

bool effect_file_copy(effect_file *copy, const effect_file *file) {
    *copy = *file;
    copy->effects = calloc((size_t)file->effect_count + 1, sizeof *file->effects);
    copy->emits = calloc((size_t)file->emit_count + 1, sizeof *file->emits);
    if (!copy->effects || !copy->emits) {
        effect_file_free(copy);
        return false;
    }
    memcpy(copy->effects, file->effects, (size_t)file->effect_count * sizeof *file->effects);
    for (int i = 0; i < file->emit_count; i++)
        copy->emits[i] = file->emits[i];
    return true;
}

int effect_file_find(const effect_file *file, const char *name) {
    for (int i = 0; i < file->effect_count; i++)
        if (strcmp(file->effects[i].name, name) == 0)
            return i;
    return -1;
}

bool effect_file_is(const spell_input *input) {
    reading r;
    spell_files files;
    bool has_effect = false, has_pattern = false;
    if (!spell_is(input))
        return false;
    spell_parse(&r, &(spell_input){input->name, input->bytes, input->size, .on_disk = false},
                &files);
    for (const syntax *s = r.out_of_memory ? NULL : files.declarations[0]; s; s = s->next) {
        has_effect |= symbol_is(s->word, "effect");
        has_pattern |= symbol_is(s->word, "pattern") && symbol_is(s->name, "main");
    }
    spell_finish(&r);
    return has_effect && !has_pattern;
}
