// Where a world starts to count the serial numbers of its handles.
#pragma once

#include <stdint.h>

// It differs for each owner, and leaves room to count on under that many bits of index.
uint64_t serial_start(const void *owner, int index_bits);
