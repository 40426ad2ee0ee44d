// Tells whether stored bytes have changed by accident. It is no defence against a forger.
#pragma once

#include <stddef.h>
#include <stdint.h>

// CRC-32, as zlib and PNG have it.
uint32_t checksum_of(const void *bytes, size_t size);
