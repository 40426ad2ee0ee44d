// A shader's source as tokens, with its macros expanded.
#pragma once

#include <stdbool.h>

typedef struct glsl_word glsl_word;

typedef struct {
    const char *text; // equal texts have equal pointers
    glsl_word *word;
    int line;
    bool starts_line, follows_space;
} glsl_token;

typedef struct {
    glsl_token *at;
    int count, capacity;
} glsl_tokens;

typedef struct {
    glsl_tokens tokens;  // without directives
    glsl_tokens kept;    // #version, #extension and #pragma
    const char *refusal; // why the tokens are not to be trusted, or NULL
    glsl_word *words[1024];
} glsl;

void glsl_read(glsl *shader, const char *source);
void glsl_free(glsl *shader);

// These accept any index. Outside the tokens the text is empty.
const char *glsl_text(const glsl_tokens *tokens, int index);
bool glsl_is(const glsl_tokens *tokens, int index, const char *text);
bool glsl_is_name(const glsl_tokens *tokens, int index);

// Whether the token is among `choices`, which have a space on each side: " a b ".
bool glsl_is_any(const glsl_tokens *tokens, int index, const char *choices);

// The other bracket of a pair, in either direction.
int glsl_partner(const glsl_tokens *tokens, int bracket);

// The comma or the bracket after the argument that starts at `first`.
int glsl_argument_end(const glsl_tokens *tokens, int first);
