// Decimal numbers, read the same way in every locale.
#pragma once

// Reads an unsigned number such as 12, .5, 3. or 1e-3 and returns where it ends: at `text` when no
// number starts there. `value` is the nearest double, or infinity.
const char *number_scan(const char *text, double *value);
