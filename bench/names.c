#include "names.h"

#include <stdio.h>
#include <string.h>

const char *const contender_names[CONTENDERS] = {
    "ours", "plain-gpu", "cpu-batch", "libbulletml", "floor", "reference",
};

void name_trial(char name[TRIAL_NAME_BYTES], const char *scene_name, int bullets) {
    if (bullets == 0)
        snprintf(name, TRIAL_NAME_BYTES, "%s", scene_name);
    else if (bullets % 1000000 == 0)
        snprintf(name, TRIAL_NAME_BYTES, "%s/%dM", scene_name, bullets / 1000000);
    else if (bullets % 1000 == 0)
        snprintf(name, TRIAL_NAME_BYTES, "%s/%dk", scene_name, bullets / 1000);
    else
        snprintf(name, TRIAL_NAME_BYTES, "%s/%d", scene_name, bullets);
}

void name_picture(const char *folder, const trial *t, contender_kind kind,
                  char path[OS_PATH_BYTES]) {
    char name[TRIAL_NAME_BYTES];
    memcpy(name, t->name, sizeof name);
    char *slash = strchr(name, '/');
    if (slash)
        *slash = '-';
    snprintf(path, OS_PATH_BYTES, "%s/%s-%s.png", folder, name, contender_names[kind]);
}
