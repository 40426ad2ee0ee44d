#include "support/gl/glsl.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PARAMETERS = 16,
    MAX_WORD = 256
};

struct glsl_word {
    glsl_word *next;
    bool defined, expanding;
    glsl_tokens definition; // borrowed: the directive's tokens after the macro's name
    char text[];
};

const char *glsl_text(const glsl_tokens *tokens, int index) {
    return index >= 0 && index < tokens->count ? tokens->at[index].text : "";
}

bool glsl_is(const glsl_tokens *tokens, int index, const char *text) {
    return strcmp(glsl_text(tokens, index), text) == 0;
}

bool glsl_is_name(const glsl_tokens *tokens, int index) {
    unsigned char first = (unsigned char)*glsl_text(tokens, index);
    return isalpha(first) || first == '_';
}

bool glsl_is_any(const glsl_tokens *tokens, int index, const char *choices) {
    const char *text = glsl_text(tokens, index);
    for (const char *at = *text ? strstr(choices, text) : NULL; at; at = strstr(at + 1, text))
        if (at[-1] == ' ' && at[strlen(text)] == ' ')
            return true;
    return false;
}

static int depth_change(const glsl_tokens *tokens, int index) {
    char first = *glsl_text(tokens, index);
    return (first == '(' || first == '[' || first == '{') -
           (first == ')' || first == ']' || first == '}');
}

int glsl_partner(const glsl_tokens *tokens, int bracket) {
    const int step = depth_change(tokens, bracket);
    for (int depth = step; depth != 0 && bracket >= 0 && bracket < tokens->count;) {
        bracket += step;
        depth += depth_change(tokens, bracket);
    }
    return bracket;
}

int glsl_argument_end(const glsl_tokens *tokens, int first) {
    int at = first;
    while (at < tokens->count && depth_change(tokens, at) >= 0 && !glsl_is(tokens, at, ","))
        at = glsl_partner(tokens, at) + 1;
    return at < tokens->count ? at : tokens->count;
}

static void append(glsl_tokens *tokens, glsl_token token) {
    if (tokens->count == tokens->capacity) {
        tokens->capacity = 2 * tokens->capacity + 16;
        glsl_token *grown = realloc(tokens->at, (size_t)tokens->capacity * sizeof token);
        if (!grown)
            abort();
        tokens->at = grown;
    }
    tokens->at[tokens->count++] = token;
}

static glsl_tokens slice(const glsl_tokens *tokens, int first, int end) {
    return first < end ? (glsl_tokens){tokens->at + first, end - first, 0} : (glsl_tokens){0};
}

static glsl_token token_of(glsl *shader, const char *text, size_t length) {
    size_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = hash * 31 + (unsigned char)text[i];
    glsl_word **link = &shader->words[hash % (sizeof shader->words / sizeof(glsl_word *))];
    while (*link && (strncmp((*link)->text, text, length) != 0 || (*link)->text[length]))
        link = &(*link)->next;
    if (!*link) {
        *link = calloc(1, sizeof **link + length + 1);
        if (!*link)
            abort();
        memcpy((*link)->text, text, length);
    }
    return (glsl_token){.text = (*link)->text, .word = *link};
}

static size_t token_length(const char *at) {
    const unsigned char *text = (const unsigned char *)at;
    bool number = isdigit(text[0]) || (text[0] == '.' && isdigit(text[1]));
    bool decimal = number && tolower(text[1]) != 'x';
    size_t length = 0;
    while (isalnum(text[length]) || text[length] == '_' || (number && text[length] == '.') ||
           (decimal && (text[length] == '+' || text[length] == '-') &&
            tolower(text[length - 1]) == 'e'))
        length++;
    if (length > 0)
        return length;
    if (at[1] == at[0] && strchr("<>+-&|^#", at[0]))
        return strchr("<>", at[0]) && at[2] == '=' ? 3 : 2;
    return at[1] == '=' && strchr("<>+-*/%&|^=!", at[0]) ? 2 : 1;
}

static glsl_tokens split(glsl *shader, const char *at) {
    glsl_tokens tokens = {0};
    bool starts_line = true, follows_space = false;
    for (int line = 1; *at;) {
        size_t blank = isspace((unsigned char)*at) ? 1 : strncmp(at, "\\\n", 2) == 0 ? 2 : 0;
        if (strncmp(at, "//", 2) == 0)
            blank = strcspn(at, "\n");
        if (strncmp(at, "/*", 2) == 0)
            blank = strstr(at + 2, "*/") ? (size_t)(strstr(at + 2, "*/") + 2 - at) : strlen(at);
        if (blank > 0) {
            starts_line |= *at == '\n';
            follows_space = true;
            for (; blank > 0; blank--)
                line += *at++ == '\n';
            continue;
        }
        size_t length = token_length(at);
        glsl_token token = token_of(shader, at, length);
        append(&tokens, (glsl_token){token.text, token.word, line, starts_line, follows_space});
        starts_line = follows_space = false;
        at += length;
    }
    return tokens;
}

static void expand(glsl *shader, const glsl_tokens *in, glsl_tokens *out);

static bool takes_arguments(const glsl_word *macro) {
    return glsl_is(&macro->definition, 0, "(") && !macro->definition.at[0].follows_space;
}

static void paste(glsl *shader, glsl_tokens *tokens, int right) {
    char joined[MAX_WORD];
    snprintf(joined, sizeof joined, "%s%s", tokens->at[right - 1].text, tokens->at[right].text);
    tokens->at[right - 1] = token_of(shader, joined, strlen(joined));
    memmove(tokens->at + right, tokens->at + right + 1,
            (size_t)(--tokens->count - right) * sizeof *tokens->at);
}

static glsl_tokens substitute(glsl *shader, const glsl_word *macro, const glsl_tokens *arguments) {
    const glsl_tokens *definition = &macro->definition;
    const int body = takes_arguments(macro) ? glsl_partner(definition, 0) + 1 : 0;
    glsl_tokens made = {0};
    for (int i = body; i < definition->count; i++) {
        if (glsl_is(definition, i, "##"))
            continue;
        glsl_tokens piece = slice(definition, i, i + 1);
        bool is_argument = false;
        for (int name = 1; name < body - 1 && name / 2 < MAX_PARAMETERS; name += 2) {
            if (definition->at[name].text == definition->at[i].text) {
                piece = arguments[name / 2];
                is_argument = true;
            }
        }
        const int start = made.count;
        const bool joins = glsl_is(definition, i - 1, "##");
        if (is_argument && !joins && !glsl_is(definition, i + 1, "##"))
            expand(shader, &piece, &made);
        else
            for (int part = 0; part < piece.count; part++)
                append(&made, piece.at[part]);
        if (joins && start > 0 && made.count > start)
            paste(shader, &made, start);
    }
    return made;
}

static void expand(glsl *shader, const glsl_tokens *in, glsl_tokens *out) {
    for (int i = 0; i < in->count; i++) {
        const glsl_token use = in->at[i];
        glsl_word *macro = use.word;
        if (!macro->defined || macro->expanding ||
            (takes_arguments(macro) && !glsl_is(in, i + 1, "("))) {
            append(out, use);
            continue;
        }
        glsl_tokens arguments[MAX_PARAMETERS] = {0};
        if (takes_arguments(macro)) {
            i++;
            for (int count = 0; count < MAX_PARAMETERS && glsl_is_any(in, i, " ( , "); count++) {
                int first = i + 1;
                i = glsl_argument_end(in, first);
                arguments[count] = slice(in, first, i);
            }
        }
        glsl_tokens made = substitute(shader, macro, arguments);
        for (int part = 0; part < made.count; part++)
            made.at[part].line = use.line;
        macro->expanding = true;
        expand(shader, &made, out);
        macro->expanding = false;
        free(made.at);
    }
}

// Bit 0 of `skipping` is for the innermost #ifdef.
static void obey(glsl *shader, const glsl_tokens *line, unsigned *skipping) {
    glsl_word *subject = line->count > 2 ? line->at[2].word : NULL;
    if (subject && glsl_is_any(line, 1, " ifdef ifndef ")) {
        *skipping = *skipping << 1 | (subject->defined != glsl_is(line, 1, "ifdef"));
    } else if (glsl_is(line, 1, "else")) {
        *skipping ^= 1;
    } else if (glsl_is(line, 1, "endif")) {
        *skipping >>= 1;
    } else if (glsl_is_any(line, 1, " if elif ")) {
        shader->refusal = "it has #if or #elif, and only #ifdef and #ifndef are understood";
    } else if (*skipping == 0 && subject && glsl_is_any(line, 1, " define undef ")) {
        subject->defined = glsl_is(line, 1, "define");
        subject->definition = slice(line, 3, line->count);
    } else if (*skipping == 0 && glsl_is_any(line, 1, " version extension pragma ")) {
        for (int i = 0; i < line->count; i++)
            append(&shader->kept, line->at[i]);
    }
}

void glsl_read(glsl *shader, const char *source) {
    *shader = (glsl){0};
    token_of(shader, "GL_core_profile", strlen("GL_core_profile")).word->defined = true;
    glsl_tokens raw = split(shader, source);
    unsigned skipping = 0;
    int renumbering = 0;
    for (int first = 0, end = 0; first < raw.count; first = end) {
        const bool directive = glsl_is(&raw, first, "#");
        for (end = first + 1; end < raw.count; end++)
            if (raw.at[end].starts_line && (directive || glsl_is(&raw, end, "#")))
                break;
        glsl_tokens run = slice(&raw, first, end);
        if (directive && glsl_is(&run, 1, "line"))
            renumbering = (int)strtol(glsl_text(&run, 2), NULL, 10) - raw.at[first].line - 1;
        for (int i = first; i < end; i++)
            raw.at[i].line += renumbering;
        if (directive)
            obey(shader, &run, &skipping);
        else if (skipping == 0)
            expand(shader, &run, &shader->tokens);
    }
    free(raw.at);
}

void glsl_free(glsl *shader) {
    for (size_t i = 0; i < sizeof shader->words / sizeof(glsl_word *); i++) {
        for (glsl_word *word = shader->words[i], *next = NULL; word; word = next) {
            next = word->next;
            free(word);
        }
    }
    free(shader->tokens.at);
    free(shader->kept.at);
}
