// The stress scene's built-in arrangements of patterns.
//
// Each figure is drawn by many emitters in one place, its strands. They all play one file from
// assets/patterns/stress/, whose bullets last at most SHOW_LIFE_TICKS, with these parameters:
//   $1  how many bullets the strand keeps alive in each arm   $4  the figure's first colour
//   $2  its place among the strands, from 0 to 1              $5  1 or -1: which way it turns
//   $3  the figure's radius in pixels                         $6  the number of strands
#pragma once

#include "stress/scene.h"

enum {
    SHOW_COUNT = 4,
    SHOW_FIGURES = 6,
    SHOW_HOLES = 2,
    SHOW_LIFE_TICKS = 180
};

typedef enum {
    MOTIF_LOTUS,
    MOTIF_BRAID,
    MOTIF_ROSE,
    MOTIF_PLUME,
    MOTIFS,
} motif;

typedef struct {
    const char *file;
    int arms; // bullets in each ring that it fires
} motif_file;

typedef struct {
    motif motif;
    ergo_vec2 position;
    float radius; // 0 past the last figure
    ergo_colour colour;
    int turn;
} show_figure;

typedef struct {
    const char *name;
    show_figure figures[SHOW_FIGURES]; // the main one first
    ergo_hole holes[SHOW_HOLES];
    ergo_colour halo_colour; // of the ring round the main figure
} show;

extern const motif_file motif_files[MOTIFS];
extern const show shows[SHOW_COUNT];
