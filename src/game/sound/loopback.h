// Sound mixed into memory, in place of a device. Time passes only as it is rendered.
#pragma once

#include "sound/sound.h"

sound *sound_create_loopback(void);

// Writes left and right in turn: 1 is full scale.
void sound_render(sound *s, float *samples, int frames);
