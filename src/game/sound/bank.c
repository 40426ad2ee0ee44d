#include "sound/bank.h"

#include "errors/passing.h"
#include "sound/decoder.h"
#include "sound/sound.h"

#include <SDL_stdinc.h>

#define LOST_SECONDS 0.25 // of what a file states, before it counts as damaged

static bool is_picture(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && SDL_strcasecmp(extension, ".png") == 0;
}

static ergo_code read_through(decoder *d, ergo_error *error) {
    int16_t samples[4096];
    double seconds = 0;
    for (int frames; (frames = decoder_read(d, samples, LENGTH_OF(samples))) > 0;)
        seconds += (double)frames / SOUND_RATE;
    if (seconds < decoder_seconds(d) - LOST_SECONDS || seconds == 0)
        return fail(error, ERGO_FILE, "it is damaged: only %.1f of its %.1f seconds can be played",
                    seconds, decoder_seconds(d));
    return ERGO_OK;
}

// The error's message is only its cause.
static ergo_code measure(sound_file *file, bool thorough, ergo_error *error) {
    decoder *d = decoder_open(&(decoder_desc){file->contents, .channels = 1}, error);
    if (!d)
        return error->code;
    file->seconds = decoder_seconds(d);
    ergo_code code = thorough ? read_through(d, error) : ERGO_OK;
    decoder_close(d);
    return code;
}

static ergo_code add_file(sound_bank *bank, const game_folder *folder, int path, bool thorough,
                          ergo_error *error) {
    if (bank->file_count == MAX_SOUND_FILES) {
        fail(error, ERGO_FILE, "a game has at most %d files of sound", MAX_SOUND_FILES);
        return folder_blame_part(folder, path, error);
    }
    sound_file file = {.path = path};
    TRY(folder_read_part(folder, path, &file.contents, error));
    if (measure(&file, thorough, error) == ERGO_OK) {
        bank->files[bank->file_count++] = file;
        return ERGO_OK;
    }
    free(file.contents.bytes);
    return folder_blame_part(folder, path, error);
}

// Returns how many errors it has listed.
static int add_files(sound_bank *bank, const game_folder *folder, bool thorough, ergo_error *errors,
                     int capacity) {
    const ergo_book *book = folder->plan->book;
    int count = 0;
    memcpy(bank->replaced, folder->plan->sounds, sizeof bank->replaced);
    for (int path = 0; path < ergo_book_count(book, ERGO_PATH); path++) {
        ergo_error error;
        if (!is_picture(ergo_book_part(book, ERGO_PATH, path)->text) &&
            add_file(bank, folder, path, thorough, &error) != ERGO_OK && count < capacity)
            errors[count++] = error;
    }
    return count;
}

sound_bank *sound_bank_load(const game_folder *folder, ergo_error *fault) {
    fault->code = ERGO_OK;
    sound_bank *bank = allocate(sizeof *bank, fault);
    if (bank)
        add_files(bank, folder, false, fault, 1);
    return bank;
}

int sound_list_errors(const game_folder *folder, ergo_error *errors, int capacity) {
    sound_bank *bank = capacity > 0 ? allocate(sizeof *bank, errors) : NULL;
    int count = bank ? add_files(bank, folder, true, errors, capacity) : capacity > 0;
    sound_bank_destroy(bank);
    return count;
}

void sound_bank_destroy(sound_bank *bank) {
    for (int i = 0; bank && i < bank->file_count; i++)
        free(bank->files[i].contents.bytes);
    free(bank);
}

int sound_bank_find(const sound_bank *bank, named what) {
    for (int i = 0; bank && what.kind == ERGO_PATH && i < bank->file_count; i++)
        if (bank->files[i].path == what.index)
            return i;
    return -1;
}
