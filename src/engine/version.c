#include <ergo/world.h>

const char *ergo_version(void) {
    return ERGO_VERSION;
}
