// Drawing a frame: the world, and the host's own sprites, lines and text among it.
#pragma once

#include "bullets.h"
#include "fonts.h"

ERGO_BEGIN

// From back to front. HUD coordinates are the viewport's pixels from the top left; the rest use the
// field's. Everything below ERGO_LAYER_SHIP feeds the bloom.
typedef enum {
    ERGO_LAYER_GRID,
    ERGO_LAYER_PARTICLES,
    ERGO_LAYER_ENEMIES,
    ERGO_LAYER_SHOTS,
    ERGO_LAYER_REGIONS,
    ERGO_LAYER_HOSTILE,
    ERGO_LAYER_SHIP,
    ERGO_LAYER_HUD,
    ERGO_LAYERS,
} ergo_layer;

typedef enum {
    ERGO_CULL_AUTO, // when the field is dense enough for it to pay
    ERGO_CULL_ON,
    ERGO_CULL_OFF,
} ergo_culling;

// Remixes the picture's colours, so that the built-in hues stay apart for such a viewer.
typedef enum {
    ERGO_PALETTE_USUAL,
    ERGO_PALETTE_DEUTERANOPIA,
    ERGO_PALETTE_PROTANOPIA,
    ERGO_PALETTE_TRITANOPIA,
} ergo_palette;

typedef struct {
    unsigned framebuffer; // GL name; 0 is the window's
    int width, height;    // of the viewport, which is usually the whole framebuffer
    float lag;            // how far before the last step to draw, from 0 to 1 tick
    ergo_vec2 pan;        // of the camera from the field's centre
    float zoom;           // default 1: the field just fits, keeping its shape
    float exposure;       // default 1
    float bloom;          // strength; default 1
    bool no_bloom;
    ergo_culling culling; // of hidden bullets; never changes the picture
    bool hitboxes;        // outlines every hitbox, target, sensor and region
    bool no_grid;         // hides it
    float render_scale;   // of the layers below ERGO_LAYER_SHIP, from 0.25 to 1; default 1
    ergo_palette palette;
    bool over_host;    // draws over what the framebuffer holds, rather than on black
    int x, y;          // the viewport's corner, as for glViewport; nothing outside it is touched
    unsigned texture;  // GL name of a 2D texture to draw into, in place of `framebuffer`
    bool flipped;      // the top of the picture is row 0, as images are usually stored
    float angle_turns; // of the camera, about the viewport's centre
    unsigned layers;   // to draw, each as 1 << layer; default: all
} ergo_view;

// Draws the world and everything queued since the last frame, and empties the queues of the
// layers that it drew.
ergo_code ergo_world_draw(ergo_world *world, const ergo_view *view);

// Between the viewport's pixels (from the top left) and the field.
ergo_vec2 ergo_view_to_field(const ergo_world *world, const ergo_view *view, ergo_vec2 pixel);
ergo_vec2 ergo_view_to_pixel(const ergo_world *world, const ergo_view *view, ergo_vec2 position);

typedef struct {
    ergo_layer layer;
    ergo_sheet sheet;
    int row, column; // from 0
    ergo_vec2 position;
    ergo_vec2 size; // default, on a sheet from ergo_sheet_create: its pixels
    float angle_turns;
    ergo_rgba tint; // default white; `a` is its opacity
    bool additive;
    ergo_rectangle source; // in place of a cell
    ergo_vec2 pivot;       // what lies at `position`, from its centre, in shares of its sides
    ergo_vec2 scale;       // of `size`; each part defaults to 1, and mirrors it if negative
} ergo_sprite;

typedef struct {
    ergo_layer layer;
    ergo_vec2 from, to;
    float width; // default 2
    float glow;  // how far its halo reaches
    ergo_rgba colour;
} ergo_line;

// A box with rounded corners; with no half size, a circle.
typedef struct {
    ergo_layer layer;
    ergo_vec2 position;
    ergo_vec2 half_size;
    float radius;  // added all round
    float outline; // its width; default: filled
    float glow;
    ergo_rgba colour;
} ergo_shape;

// Its edges are not smoothed, so that neighbours join. Lines along them do that.
typedef struct {
    ergo_layer layer;
    ergo_vec2 corners[3];
    ergo_rgba colour;
    float dimming[3]; // the share of its light that each corner lacks
} ergo_triangle;

typedef struct {
    ergo_layer layer;
    const char *text;   // UTF-8, with line breaks and tabs
    ergo_vec2 position; // of the top of its capitals
    float height;       // of capitals; default 16
    float align;        // 0 left, 0.5 centred, 1 right
    float glow;
    ergo_rgba colour;
    ergo_font font; // default: the built-in one, which has ASCII and the letters of Latin-1
} ergo_text;

ergo_code ergo_draw_sprite(ergo_world *world, const ergo_sprite *sprite);
ergo_code ergo_draw_line(ergo_world *world, const ergo_line *line);
ergo_code ergo_draw_shape(ergo_world *world, const ergo_shape *shape);
ergo_code ergo_draw_triangle(ergo_world *world, const ergo_triangle *triangle);
ergo_code ergo_draw_text(ergo_world *world, const ergo_text *text);

enum {
    ERGO_MAX_CLOUDS = 8 // in a frame
};

typedef enum {
    ERGO_CLOUDS_FLAT,  // fills the view
    ERGO_CLOUDS_WHIRL, // a disc with a hole, such as a galaxy, a tunnel or a planet's rings
    ERGO_CLOUDS_GLOBE, // lit from above. It hides the layers before it; the others only add light
} ergo_cloud_shape;

typedef enum {
    ERGO_GRAIN_BILLOWS,
    ERGO_GRAIN_VEINS,
    ERGO_GRAIN_CELLS,
} ergo_grain;

// A pattern that repeats. In a whirl its x runs round the centre, and its y outward.
typedef struct {
    ergo_cloud_shape shape;
    ergo_grain grain;
    ergo_vec2 position;
    float radius;       // default 1,000
    float inner_radius; // of a whirl; default a tenth of that
    float squash;       // of a whirl or a globe: its height over its width; default 1
    float angle_turns;
    ergo_vec2 repeats; // in a radius; in a whirl, in a turn and as the radius grows by e; default 1
    ergo_vec2 scroll;  // in repeats
    float churn;       // changes its detail, and comes round again at 1
    float twist_turns; // of a whirl, as the radius grows by e
    float shining;     // at 1, a globe has no night
    float cover;       // about the share that is cloud; default 0.5
    ergo_rgba colour;  // where it is thin; `a` fades the layer
    ergo_rgba thick_colour; // default: the same
} ergo_clouds;

// Behind everything on ERGO_LAYER_GRID, in the order of the calls. The first call compiles shaders.
ergo_code ergo_draw_clouds(ergo_world *world, const ergo_clouds *clouds);

// Of its longest line, in the built-in font; and of any text, as it would be drawn.
float ergo_text_width(const char *text, float height);
ergo_code ergo_text_measure(ergo_world *world, const ergo_text *text, float *width);

typedef struct {
    int bullet_quads, bullet_splats, bullets_culled;
    int particle_quads, particle_splats;
    bool culled; // whether culling ran
} ergo_frame_stats;

// Waits for the GPU. What the last frame drew.
ergo_code ergo_world_frame_stats(ergo_world *world, ergo_frame_stats *stats);

ERGO_END
