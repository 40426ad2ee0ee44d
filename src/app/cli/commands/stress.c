#include "cli/commands/commands.h"
#include "cli/commands/session.h"
#include "cli/pattern_input.h"
#include "errors/passing.h"
#include "stress/screen/limit.h"
#include "system/assets.h"

#include <limits.h>

enum {
    DEFAULT_COUNT = 100000
};

// Returns -1 if no show has the name.
static int find_show(const char *name) {
    for (int show = 0; stress_show_name(show); show++)
        if (strcmp(name, stress_show_name(show)) == 0)
            return show;
    return -1;
}

static void list_shows(char *text, size_t size) {
    size_t length = (size_t)snprintf(text, size, "start with this built-in show:");
    for (int show = 0; stress_show_name(show) && length < size; show++)
        length += (size_t)snprintf(text + length, size - length, "%s %s", show ? "," : "",
                                   stress_show_name(show));
}

static ergo_code run_stress(const session *run, showcase_settings settings, ergo_error *error) {
    char assets[OS_PATH_BYTES] = "";
    const char *pattern = settings.stress.pattern;
    TRY(pattern ? pattern_input_check(pattern, error) : assets_find(assets, error));
    settings.stress.assets = assets;
    if (!run->ends_itself)
        return session_run(run, showcase_open, &settings, error);
    bool json_printed = run->json && strcmp(run->json, "-") == 0;
    limit_settings search = {settings, json_printed ? stderr : stdout};
    return session_run(run, limit_open, &search, error);
}

int command_stress(int count, char **words) {
    session run;
    showcase_settings settings = {
        .scene = {.bullets = DEFAULT_COUNT, .particles = DEFAULT_COUNT, .time_passes = true}};
    double bullet_size = 0;
    const char *show = NULL;
    char shows[128];
    list_shows(shows, sizeof shows);
    const option options[] = {
        {"--bullets", "N", "how many to keep alive (default 100000)",
         .whole = &settings.scene.bullets, .max = INT_MAX},
        {"--particles", "N", "likewise", .whole = &settings.scene.particles, .max = INT_MAX},
        {"--bullet-size", "PX", "pixels across (default: smaller as the count grows)",
         .number = &bullet_size, .min = 0.25, .max = 256},
        {"--show", "NAME", shows, .text = &show},
        {"--pattern", "FILE", "fill the field from this pattern instead",
         .text = &settings.stress.pattern},
        {"--find-limit", NULL, "find the largest counts whose p99 frame is under 16.7 ms",
         .flag = &run.ends_itself},
        {"--no-bloom", NULL, "start with bloom off", .flag = &settings.no_bloom},
        {"--no-culling", NULL, "start with hidden bullets drawn too", .flag = &settings.no_culling},
        {"--no-overlay", NULL, "start without the counts and times", .flag = &settings.no_overlay},
        {0},
    };
    const syntax form = {
        .name = "ergosphere stress",
        .summary = "Fills the field with bullets and particles round black holes, and times it.",
        .options = options,
        .more_options = session_options(&run),
        .notes =
            "1 and 2 halve and double the bullets, 3 and 4 the particles. N changes the show,\n"
            "and a click places a black hole. Esc pauses and lists the other keys.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    run.inputs[0] = settings.stress.pattern;
    settings.stress.bullet_size = (float)bullet_size;
    settings.stress.show = show ? find_show(show) : 0;
    if (settings.stress.show < 0)
        return arguments_refuse(&form, "no show is called \"%s\"", show);
    if (show && settings.stress.pattern)
        return arguments_refuse(&form, "give --show or --pattern, not both");
    if (run.ends_itself && settings.scene.bullets == 0 && settings.scene.particles == 0)
        return arguments_refuse(&form, "--find-limit needs some bullets or particles");
    if (run.ends_itself && run.ticks > 0)
        return arguments_refuse(&form, "--find-limit takes as many ticks as it needs");
    ergo_error error;
    return command_status(run_stress(&run, settings, &error), &error);
}
