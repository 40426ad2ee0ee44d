// The options that name effects. Fires that name the same ones share an outfit.
#include "language/spell/lowering/options.h"

#include <string.h>

// Returns NULL after a fault. What the effect holds is checked in language/outfits.c.
static const char *effect_named(lowering *l, const syntax *s) {
    const global *declared = s->kind == SYNTAX_NAME ? find_global(l, s->name) : NULL;
    if (declared && declared->kind == GLOBAL_EFFECT)
        return s->name->text;
    if (s->kind == SYNTAX_NAME && !declared)
        refuse_name(l, s, "effect");
    else if (s->kind != SYNTAX_BAD && !(declared && declared->kind == GLOBAL_BROKEN))
        refuse(l->reading, s->place, "expected the name of an effect");
    return NULL;
}

int outfit_named(lowering *l, const option_set *set) {
    tree_outfit outfit = {0};
    const syntax *last = NULL;
    for (tree_occasion i = 0; i < WORN_COUNT; i++)
        if (set->given[OPTION_BIRTH + i]) {
            last = set->given[OPTION_BIRTH + i]->left;
            outfit.names[i] = effect_named(l, last);
            outfit.places[i] = last->place;
        }
    if (!last)
        return 0;
    tree *document = l->document;
    for (int i = 0; i < document->outfit_count; i++) // a symbol has one copy of its text
        if (memcmp(document->outfits[i]->names, outfit.names, sizeof outfit.names) == 0)
            return i + 1;
    if (document->outfit_count == TREE_MAX_OUTFITS) {
        refuse(l->reading, last->place, "a pattern's bullets can have %d different sets of effects",
               TREE_MAX_OUTFITS);
        return 0;
    }
    tree_outfit *kept = TAKE(l->reading, tree_outfit);
    *kept = outfit;
    document->outfits[document->outfit_count++] = kept;
    return document->outfit_count;
}
