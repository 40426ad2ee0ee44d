#include "system/os.h"
#include "window/platforms.h"

double platform_seconds(platform *p) {
    (void)p;
    return os_seconds();
}

void platform_sleep(platform *p, double seconds) {
    (void)p;
    os_sleep(seconds);
}
