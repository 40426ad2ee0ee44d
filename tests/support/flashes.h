// Counts flashes in a run of frames at 60 a second. As in WCAG, a flash is a pair of opposite
// changes in relative luminance of 0.1 or more, with the darker state below 0.8. Each pixel counts
// by itself.
#pragma once

#include "support/picture.h"

typedef struct {
    struct flash_pixel *pixels;
    double worst_share;
} flash_meter;

// Start with a zeroed meter, and give it frames of one size.
void flash_meter_add(flash_meter *meter, picture frame);

// Frees it. Returns the greatest share of pixels that flashed over three times in the same second.
double flash_meter_finish(flash_meter *meter);
