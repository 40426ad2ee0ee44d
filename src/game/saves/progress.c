#include "saves/progress.h"

#include "folders/names.h"
#include "saves/document.h"
#include "saves/words.h"

enum {
    PROGRESS_VERSION = 1,
    MOST_TRIES = 999999,
    USUAL_DIFFICULTY = 1,
};

static const char progress_folder[] = "progress";

typedef enum {
    CHOICE_MODE,
    CHOICE_SHIP,
    CHOICE_DIFFICULTY,
    CHOICES,
} choice;

static const char *const choice_words[CHOICES] = {"mode", "ship", "difficulty"};

typedef struct {
    char text[CHOICE_NAME_BYTES];
} word;

// Empty past the last.
static word choice_name(const plan *p, choice which, int index) {
    const int counts[CHOICES] = {p->mode_count, p->ship_count, p->difficulty_count};
    word made = {""};
    if (index < counts[which])
        name_for_files(which == CHOICE_MODE   ? p->modes[index].name
                       : which == CHOICE_SHIP ? p->ships[index].name
                                              : p->difficulties[index],
                       made.text, sizeof made.text);
    return made;
}

// Or -1.
static int choice_named(const plan *p, choice which, const char *name) {
    for (int i = 0; choice_name(p, which, i).text[0]; i++)
        if (strcmp(choice_name(p, which, i).text, name) == 0)
            return i;
    return -1;
}

static int *chosen(game_progress *all, choice which) {
    return which == CHOICE_MODE ? &all->mode : which == CHOICE_SHIP ? &all->ship : &all->difficulty;
}

// "captures.DIFFICULTY = stage, phase, captured, tried"
static void read_record(const plan *p, const char *name, char *value, game_progress *all) {
    static const int64_t most[] = {MAX_STAGES, MAX_PHASES, MOST_TRIES, MOST_TRIES};
    char *fields[LENGTH_OF(most)];
    int64_t numbers[LENGTH_OF(most)] = {0};
    int difficulty = choice_named(p, CHOICE_DIFFICULTY, name);
    bool sound = difficulty >= 0 && words_split(value, fields, LENGTH_OF(most)) == LENGTH_OF(most);
    for (int i = 0; sound && i < LENGTH_OF(most); i++)
        sound = words_number(fields[i], NULL, most[i], &numbers[i]);
    if (sound && numbers[0] > 0 && numbers[1] > 0)
        all->captures[difficulty].phases[numbers[0] - 1][numbers[1] - 1] =
            (phase_record){(int)numbers[2], (int)numbers[3]};
}

static void read_line(const plan *p, document_line *line, game_progress *all) {
    static const char prefix[] = "captures.";
    if (strncmp(line->name, prefix, strlen(prefix)) == 0)
        read_record(p, line->name + strlen(prefix), line->value, all);
    for (choice which = 0; which < CHOICES; which++)
        if (words_same(line->name, choice_words[which]) && choice_named(p, which, line->value) >= 0)
            *chosen(all, which) = choice_named(p, which, line->value);
}

static void start(const plan *p, game_progress *all) {
    memset(all, 0, sizeof *all);
    all->difficulty = p->difficulty_count > 2 ? USUAL_DIFFICULTY : 0;
}

static ergo_code read_file(const store *s, const game_folder *played, document *d,
                           game_progress *all, ergo_error *error) {
    char name[sizeof progress_folder + GAME_NAME_BYTES + sizeof ".ini"];
    snprintf(name, sizeof name, "%s/%s.ini", progress_folder, played->id);
    ergo_code code = document_read(d, s->data_folder, name, PROGRESS_VERSION, error);
    for (document_line line = {0}; document_next(d, &line);)
        read_line(played->plan, &line, all);
    document_free(d);
    return code;
}

// A file that cannot be read is told of when it is to be saved.
void progress_load(const store *s, const game_folder *played, game_progress *loaded) {
    document d;
    start(played->plan, loaded);
    if (s)
        read_file(s, played, &d, loaded, NULL);
}

static void write_records(buffer *text, const char *difficulty, const capture_record *record) {
    for (int stage = 0; stage < MAX_STAGES; stage++)
        for (int phase = 0; phase < MAX_PHASES; phase++) {
            phase_record one = record->phases[stage][phase];
            if (one.tried > 0)
                buffer_print(text, "captures.%s = %d, %d, %d, %d\n", difficulty, stage + 1,
                             phase + 1, one.captured, one.tried);
        }
}

static ergo_code write_file(const store *s, const plan *p, const document *d, game_progress *all,
                            ergo_error *error) {
    char folder[OS_PATH_BYTES];
    TRY(store_path(s->data_folder, progress_folder, folder, error));
    if (!os_make_folder(folder))
        return store_fail_to_save(error, folder);
    buffer text = {0};
    buffer_print(&text,
                 "; Your last choices in one game, and its captures. The game rewrites this file.\n"
                 "; captures.difficulty = stage, phase, captured, tried\n\n"
                 "[ergosphere]\nversion = %d\n",
                 PROGRESS_VERSION);
    for (choice which = 0; which < CHOICES; which++)
        if (choice_name(p, which, 1).text[0])
            buffer_print(&text, "%s = %s\n", choice_words[which],
                         choice_name(p, which, *chosen(all, which)).text);
    for (int i = 0; i < p->difficulty_count; i++)
        write_records(&text, choice_name(p, CHOICE_DIFFICULTY, i).text, &all->captures[i]);
    return document_write(s, d, &text, error);
}

static int capped_sum(int a, int b) {
    return a + b < MOST_TRIES ? a + b : MOST_TRIES;
}

static void add_records(capture_record *into, const capture_record *more) {
    for (int stage = 0; stage < MAX_STAGES; stage++)
        for (int phase = 0; phase < MAX_PHASES; phase++) {
            phase_record *sum = &into->phases[stage][phase], added = more->phases[stage][phase];
            *sum = (phase_record){capped_sum(sum->captured, added.captured),
                                  capped_sum(sum->tried, added.tried)};
        }
}

// With `more`, only the setup's difficulty counts, and says where those belong.
static ergo_code change(const store *s, const game_folder *played, const game_setup *setup,
                        const capture_record *more, ergo_error *error) {
    intptr_t lock = 0;
    TRY(store_lock(s->data_folder, true, &lock, error));
    document d;
    game_progress all;
    start(played->plan, &all);
    ergo_code code = read_file(s, played, &d, &all, error);
    if (more) {
        add_records(&all.captures[setup->difficulty], more);
    } else {
        all.mode = setup->mode;
        all.ship = setup->ship;
        all.difficulty = setup->difficulty;
    }
    if (code == ERGO_OK)
        code = write_file(s, played->plan, &d, &all, error);
    os_unlock(lock);
    return code;
}

void progress_keep_choices(const store *s, const game_folder *played, const game_setup *setup) {
    ergo_error error;
    store_succeeded(s, change(s, played, setup, NULL, &error), &error);
}

void progress_add_captures(const store *s, const game_folder *played, int difficulty,
                           const capture_record *more) {
    ergo_error error;
    store_succeeded(s, change(s, played, &(game_setup){.difficulty = difficulty}, more, &error),
                    &error);
}
