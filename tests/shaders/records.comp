// Declares the shared records that the tick reads, so that GL can say where their fields are.
#include "bullets/tick.glsl"
#include "shared/command.h"
#include "shared/target.h"

layout(local_size_x = 1) in;

layout(std140) uniform constants_records {
    target_record target;
    spawn_command command;
};

WRITES(uint, results);

void main() {
    results[0] = tick.now + target.id + command.flags;
}
