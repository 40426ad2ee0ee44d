// The sheet's columns. Each hue is a scale from near black through its neon colour to white.
#pragma once

#define HUE_COUNT 12

typedef struct {
    float red, green, blue;
} colour;

// The sRGB colour, 0 to 1, at `heat` on a hue's scale: -1 is darkest, 0 the pure hue, 1 white.
colour palette_colour(int hue, float heat);
