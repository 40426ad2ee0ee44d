// What the renderer itself puts on the canvas: regions, and the hitbox view. They are ordinary
// shapes and text, in room that the host's items cannot use up.
#pragma once

#include "render/canvas.h"
#include "render/scene.h"

void markers_add_regions(canvas *c, const frame_scene *scene);

// The hitbox view's outlines of targets, sensors, holes and regions, and its count of bullets.
// `pixel` is the size of one in the field.
void markers_add_hitboxes(canvas *c, const frame_scene *scene, float pixel);
