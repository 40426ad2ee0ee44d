// A whole pattern: its declarations, then all that `main` reaches, then the rest for its faults.
#include "language/spell/lowering/lowering.h"

#include "basics/count.h"

static const struct {
    const char *word, *usage;
    bool has_block, has_value; // one of them is needed
} kinds[] = {
    [GLOBAL_BROKEN] = {"import", .usage = ""},
    [GLOBAL_PATTERN] = {"pattern", "pattern NAME { }", .has_block = true},
    [GLOBAL_BULLET] = {"bullet", "bullet NAME { }", .has_block = true},
    [GLOBAL_FUNCTION] = {"function", "function NAME(x) = VALUE", true, true},
    [GLOBAL_CONSTANT] = {"const", "const NAME = VALUE", .has_value = true},
    [GLOBAL_SETTING] = {"param", "param NAME = VALUE", .has_value = true},
    [GLOBAL_EFFECT] = {"effect", "effect NAME { }", .has_block = true},
};

bool has_shape_of(lowering *l, const syntax *s, int kind, const char *usage) {
    int arguments = 0;
    EACH (parameter, s->items)
        arguments++;
    if (s->left && s->left->kind == SYNTAX_BAD)
        return false;
    if (s->op != TOKEN_NAME || (s->block ? !kinds[kind].has_block : !kinds[kind].has_value) ||
        (s->items && !kinds[kind].has_block) || (s->right && kind != GLOBAL_SETTING))
        refuse(l->reading, s->place, "write %s", usage);
    else if (arguments > MOST_ARGUMENTS)
        refuse(l->reading, s->place, "a declaration can have %d arguments", MOST_ARGUMENTS);
    else
        return true;
    return false;
}

static int kind_of(lowering *l, const syntax *s) {
    text_nearest nearest = {.written = s->word->text};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++)
        if (symbol_is(s->word, kinds[kind].word))
            return has_shape_of(l, s, kind, kinds[kind].usage) ? kind : GLOBAL_BROKEN;
    for (int kind = 0; kind < COUNT_OF(kinds); kind++)
        text_offer(&nearest, kinds[kind].word);
    if (l->dialect)
        l->dialect->offer_words(l, &nearest, true);
    if (symbol_is(s->word, "var"))
        refuse(l->reading, s->place,
               "a var belongs in a pattern or a bullet; here, write const or param");
    else
        refuse_unknown(l->reading, s->word_place, "kind of declaration", &nearest);
    return GLOBAL_BROKEN;
}

void refuse_twice(lowering *l, const syntax *s, const syntax *first) {
    bool is_here = first->place.file == s->place.file;
    refuse(l->reading, s->place, "\"%s\" is already declared, on line %d%s%.200s", s->name->text,
           first->place.line, is_here ? "" : " of ", is_here ? "" : first->place.file->name);
}

global *declare_global(lowering *l, const syntax *s, int kind) {
    meaning *means = meaning_of(l, s->name);
    global *made = TAKE(l->reading, global);
    *made = (global){.kind = kind, .declaration = s};
    if (means->global) {
        refuse_twice(l, s, means->global->declaration);
        return NULL;
    }
    if (means->style || means->colour || syntax_reserves(s->name))
        refuse(l->reading, s->place, "\"%s\" is %s; choose another name", s->name->text,
               means->style    ? "a style"
               : means->colour ? "a colour"
                               : "a word of the language");
    return means->global = made;
}

void lowering_declare(lowering *l, const spell_files *files) {
    library_declare(l);
    global **tail = &l->globals;
    for (int i = 0; i < files->count; i++)
        for (const syntax *s = files->declarations[i]; s && spend(l, 1); s = s->next) {
            if ((l->dialect && l->dialect->declare(l, s)) || symbol_is(s->word, "import") ||
                (i > 0 && symbol_is(s->name, "main")))
                continue;
            if (symbol_is(s->word, "style")) {
                declare_style(l, s);
                continue;
            }
            *tail = declare_global(l, s, kind_of(l, s));
            tail = *tail ? &(*tail)->next : tail;
        }
}

static instance *start_main(lowering *l, global *main) {
    value arguments[MOST_ARGUMENTS];
    int count = bad_arguments(l, main->declaration, arguments);
    for (int i = 0; i < count; i++)
        arguments[i].kind = IS_NUMBER;
    EACH (parameter, main->declaration->items)
        if (parameter->left)
            refuse(l->reading, parameter->place,
                   "the host gives main's arguments; for a default, declare a param");
    return instance_of(l, main, arguments, main->declaration->place);
}

static const tree_node *start_adopted(lowering *l) {
    global *bullet = find_global(l, symbol_named(l->reading, "adopted"));
    if (!bullet || bullet->kind != GLOBAL_BULLET)
        return NULL;
    if (bullet->declaration->items)
        refuse(l->reading, bullet->declaration->items->place,
               "the host gives an adopted bullet no arguments; declare a param");
    value arguments[MOST_ARGUMENTS];
    bad_arguments(l, bullet->declaration, arguments);
    return instance_of(l, bullet, arguments, bullet->declaration->place)->node;
}

// What it makes is left out of the tree.
void check_declaration(lowering *l, global *declared) {
    tree_node unused = {0};
    block_mark mark = open_block(l, &unused);
    l->place = declared->declaration->place;
    if (declared->kind == GLOBAL_BULLET)
        check_bullet_options(l, declared);
    if (declared->kind == GLOBAL_CONSTANT || declared->kind == GLOBAL_SETTING) {
        constant_value(l, declared);
    } else if (declared->kind == GLOBAL_FUNCTION && !declared->is_used) {
        call_function(l, declared, NULL);
    } else if (declared->kind != GLOBAL_BROKEN && declared->kind != GLOBAL_EFFECT &&
               !declared->is_used) {
        value arguments[MOST_ARGUMENTS];
        bad_arguments(l, declared->declaration, arguments);
        instance_of(l, declared, arguments, l->place);
        lower_instances(l);
    }
    close_block(l, mark);
}

// Such as a colour made with rgb(), which only an effect can have. It is checked where one uses it.
static bool may_be_for_effects(const lowering *l, const global *declared) {
    return l->document->outfit_count > 0 &&
           (declared->kind == GLOBAL_CONSTANT || declared->kind == GLOBAL_FUNCTION);
}

static global *find_main(lowering *l, const syntax *declarations, source_place start) {
    symbol *name = symbol_named(l->reading, "main");
    global *main = find_global(l, name);
    const syntax *misspelt = main ? NULL : syntax_misspelt_main(declarations);
    if (main && main->kind != GLOBAL_PATTERN && main->kind != GLOBAL_BROKEN)
        refuse(l->reading, main->declaration->place, "main must be a pattern");
    else if (misspelt)
        refuse(l->reading, misspelt->place,
               "there is no \"pattern main { }\"; is this meant for it?");
    else if (!main && !l->reading->lacks_names && l->reading->faults.count == 0)
        refuse(l->reading, start, "there is no \"pattern main { }\" for the emitter to run");
    return main && main->kind == GLOBAL_PATTERN ? main : NULL;
}

void lower_pattern(reading *r, const spell_files *files, const style_names *own_styles,
                   tree *document) {
    frame outermost = {.is_function = true};
    source_place start = {files->sources[0], .line = 1};
    lowering l = {r,
                  document,
                  walk_value,
                  walk_statements,
                  &outermost,
                  .place = start,
                  .own_styles = own_styles};
    lowering_declare(&l, files);
    // Parameters keep the order of the file.
    for (global *declared = l.globals; declared && spend(&l, 1); declared = declared->next)
        if (declared->kind == GLOBAL_SETTING)
            check_declaration(&l, declared);
    global *main = find_main(&l, files->declarations[0], start);
    instance *first = main ? start_main(&l, main) : NULL;
    document->adopted = start_adopted(&l);
    lower_instances(&l);
    for (global *declared = l.globals; declared && spend(&l, 1); declared = declared->next)
        if (!may_be_for_effects(&l, declared))
            check_declaration(&l, declared);
    if (first && !r->stopped && r->faults.count == 0)
        find_threads(&l, first);
}
