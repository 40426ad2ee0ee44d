#include "replays/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void replay_free(replay *r) {
    file_set_free(&r->files);
    free(r->ticks);
    free(r->hashes);
    *r = (replay){0};
}

const char *outcome_name(outcome how) {
    static const char *const names[] = {
        [OUTCOME_PLAYING] = "unfinished", [OUTCOME_LOST] = "lost", [OUTCOME_WON] = "won"};
    return names[how];
}

void date_text(int64_t date, char text[DATE_TEXT_BYTES]) {
    time_t seconds = (time_t)date;
    const struct tm *parts = localtime(&seconds);
    if (!parts || !strftime(text, DATE_TEXT_BYTES, "%Y-%m-%d %H:%M", parts))
        text[0] = '\0';
}

void duration_text(int ticks, char text[DURATION_TEXT_BYTES]) {
    int seconds = ticks / ERGO_TICKS_PER_SECOND;
    snprintf(text, DURATION_TEXT_BYTES, "%d:%02d", seconds / 60, seconds % 60);
}
