// Running the sound as a game would, and measuring what is mixed.
#pragma once

#include "sound/loopback.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

enum {
    TICK_FRAMES = SOUND_RATE / 60
};

#define FIELD ((vec){1920, 1080})
#define MIDDLE ((vec){960, 540})
#define AUDIBLE 0.01 // a peak of -40 dB
#define SILENT 1e-4
#define UNLIMITED 0.6f // a master volume at which one sound stays clear of the limiter

#define assert_between(value, low, high) assert_between_at(value, low, high, #value, __LINE__)
void assert_between_at(double value, double low, double high, const char *what, int line);

// Zeroed, it has heard nothing.
typedef struct {
    int frames;
    double peak;
    double energy[2], sum; // left and right, and the left's total
    double jolt;           // the left's largest second difference, which is how a click shows
    int crossings;         // of zero, upward, on the left
    double last[2];
} heard;

void hear(heard *h, double left, double right);
double loudness(heard h); // RMS

// A frame's update, and then a sixtieth of a second.
void listen_to_tick(sound *s, heard *h);
heard listen_for(sound *s, int ticks);

// For cmocka: the state is a `sound` on a loopback device, at UNLIMITED.
int open_loopback(void **state);
int close_loopback(void **state);
#define loopback_test(test) cmocka_unit_test_setup_teardown(test, open_loopback, close_loopback)

// Makes every call that a frame of a game can.
void play_a_frame(sound *s, double elapsed_seconds);

// Returns the number of lines written to standard error between the two calls.
void catch_errors(void);
int release_errors(char *text, size_t size);
