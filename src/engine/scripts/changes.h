// What scripts change in flight, on the CPU: the passes of shaders/scripts/changes, for one script
// at a time. Each clears the flags of what ends.
#pragma once

#include "scripts/interpreter.h"

// Before a run, and again after it for what that has set.
bullet_guise script_ease_guise(cpu_script *script, bullet_guise own, uint now);

// The move of a body that would otherwise make `move`.
ivec2 script_eased_move(cpu_script *script, ivec2 position, ivec2 move, uint now);

// These give the body's coming move. For a bullet, `path.move` is its own if it is steered.
ivec2 script_guide_bullet(cpu_script *script, bullet_motion path, uint flags, bullet_course heading,
                          uint now);
ivec2 script_carry(cpu_script *script, bullet_motion path, uint flags, bullet_course heading,
                   anchor_record anchor, uint now);

// After an emitter's threads have run. `made` is what each has done, and `copies` are their
// courses.
ivec2 script_guide_emitter(cpu_script *threads, const thread_changes *made,
                           const bullet_course *copies, uint count, ivec2 *position,
                           bullet_course *heading, uint now);

bool script_is_attached(const cpu_script *script, uint to); // TIE_ bits
