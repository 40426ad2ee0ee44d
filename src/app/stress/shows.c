#include "stress/shows.h"

const motif_file motif_files[MOTIFS] = {
    [MOTIF_LOTUS] = {"lotus.xml", 8},
    [MOTIF_BRAID] = {"braid.xml", 8},
    [MOTIF_ROSE] = {"rose.xml", 12},
    [MOTIF_PLUME] = {"plume.xml", 7},
};

// The top left corner is left to the overlay.
// clang-format off
const show shows[SHOW_COUNT] = {
    {.name = "lotus",
     .figures = {{MOTIF_LOTUS, {960, 540},  490, ERGO_COLOUR_CYAN,    1},
                 {MOTIF_PLUME, {1710, 880}, 180, ERGO_COLOUR_RED,    -1},
                 {MOTIF_ROSE,  {462, 128},  120, ERGO_COLOUR_GREEN,   1}},
     .holes = {{.position = {255, 770},  .colour = {1, 0.36f, 0.08f, 1}},
               {.position = {1665, 310}, .colour = {0.15f, 0.5f, 1, 1}}},
     .halo_colour = ERGO_COLOUR_ORANGE},
    {.name = "plume",
     .figures = {{MOTIF_PLUME, {960, 540},  490, ERGO_COLOUR_RED,     1},
                 {MOTIF_LOTUS, {1710, 200}, 185, ERGO_COLOUR_CYAN,   -1},
                 {MOTIF_ROSE,  {462, 128},  115, ERGO_COLOUR_TEAL,    1}},
     .holes = {{.position = {255, 770},  .colour = {0.15f, 0.5f, 1, 1}},
               {.position = {1665, 770}, .colour = {0.6f, 0.2f, 1, 1}}},
     .halo_colour = ERGO_COLOUR_CYAN},
    {.name = "rose",
     .figures = {{MOTIF_ROSE,  {960, 540},  490, ERGO_COLOUR_CYAN,    1},
                 {MOTIF_LOTUS, {1710, 880}, 185, ERGO_COLOUR_TEAL,    1},
                 {MOTIF_PLUME, {462, 128},  115, ERGO_COLOUR_GREEN,  -1}},
     .holes = {{.position = {255, 770},  .colour = {1, 0.15f, 0.6f, 1}},
               {.position = {1665, 310}, .colour = {1, 0.36f, 0.08f, 1}}},
     .halo_colour = ERGO_COLOUR_YELLOW},
    {.name = "braid",
     .figures = {{MOTIF_BRAID, {960, 540},  490, ERGO_COLOUR_TEAL,    1},
                 {MOTIF_PLUME, {1710, 200}, 185, ERGO_COLOUR_RED,     1},
                 {MOTIF_LOTUS, {462, 128},  118, ERGO_COLOUR_TEAL,   -1}},
     .holes = {{.position = {255, 770},  .colour = {0.1f, 0.9f, 0.55f, 1}},
               {.position = {1665, 770}, .colour = {1, 0.36f, 0.08f, 1}}},
     .halo_colour = ERGO_COLOUR_PINK},
};
// clang-format on
