// For each row of `inputs`. Writes what the shared maths makes of it to `results`.
#include "numbers.h"
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

layout(binding = 0) WRITES(uvec4, inputs);
layout(binding = 1) WRITES(number_results, results);

void main() {
    results[gl_GlobalInvocationID.x] = work_numbers(inputs[gl_GlobalInvocationID.x]);
}
