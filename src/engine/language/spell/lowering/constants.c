// The constants and parameters of a file, each worked out when it is first named.
#include "language/spell/lowering/lowering.h"

static bool read_bound(lowering *l, const syntax *s, double *bound) {
    const tree_expr *term = lower_number(l, s);
    *bound = term->number;
    return term->op == EXPR_NUMBER;
}

static value add_setting(lowering *l, const syntax *declaration, value preset) {
    const syntax *range = declaration->right;
    if (preset.kind != IS_COLOUR)
        preset = of_kind(l, preset, IS_NUMBER, declaration->left->place);
    tree_setting setting = {declaration->name->text, preset.x, .has_range = range != NULL};
    if (range && (range->kind != SYNTAX_RANGE || !read_bound(l, range->left, &setting.low) ||
                  !read_bound(l, range->right, &setting.high) || setting.low >= setting.high))
        refuse(l->reading, range->place, "expected a range of constants, such as 0..10");
    tree *document = l->document;
    if (document->setting_count == TREE_MAX_SETTINGS) {
        refuse(l->reading, declaration->place, "a pattern can have %d params", TREE_MAX_SETTINGS);
        return bad_value(l);
    }
    document->settings[document->setting_count] = setting;
    return value_of(l, preset.kind, leaf_term(l, EXPR_SETTING, document->setting_count++));
}

static value lower_at_load(lowering *l, const global *constant) {
    const syntax *declaration = constant->declaration;
    bool is_setting = constant->kind == GLOBAL_SETTING;
    tree_node work = {0};
    block_mark mark = open_block(l, &work);
    value v = lower_value(l, declaration->left);
    unsigned barred = NEEDS_SCRIPT | (is_setting ? NEEDS_FIELD : 0);
    if (work.first_child || ((term_needs(v.x) | term_needs(v.y)) & barred)) {
        refuse(l->reading, declaration->left->place,
               "a %s cannot be random or sensed, or need variables; make it a function",
               declaration->word->text);
        v = bad_value(l);
    }
    v = is_setting ? add_setting(l, declaration, v) : v;
    close_block(l, mark);
    return v;
}

value constant_value(lowering *l, global *constant) {
    if (constant->is_open) {
        refuse(l->reading, constant->declaration->place, "\"%s\" depends on itself",
               constant->declaration->name->text);
        return bad_value(l);
    }
    if (!constant->is_used) {
        bool at_load = l->at_load;
        birthplace *born = l->birthplace;
        frame_mark mark = enter_frame(l, &(frame){.is_function = true});
        constant->is_open = constant->is_used = l->at_load = true;
        l->birthplace = NULL;
        constant->value = lower_at_load(l, constant);
        constant->is_open = false;
        l->at_load = at_load;
        l->birthplace = born;
        leave_frame(l, mark);
    }
    spend(l, term_size(constant->value.x) + term_size(constant->value.y));
    return constant->value;
}
