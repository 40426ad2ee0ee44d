// What trials, contenders and their pictures are called, in reports and on the command line.
#pragma once

#include "catalogue.h"

#include "system/os.h"

extern const char *const contender_names[CONTENDERS];

// Such as "dense/1M".
void name_trial(char name[TRIAL_NAME_BYTES], const char *scene_name, int bullets);

// Where --screenshots puts a contender's picture.
void name_picture(const char *folder, const trial *t, contender_kind kind,
                  char path[OS_PATH_BYTES]);
