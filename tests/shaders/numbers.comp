// For each row of `inputs`. Writes what the shared maths makes of it to `results`.
#include "numbers.h"
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

READS(inputs);
WRITES(number_results, results);

void main() {
    results[gl_GlobalInvocationID.x] = work_numbers(fetch(inputs, gl_GlobalInvocationID.x));
}
