#include "system/system.h"

const char system_separators[] = "/";
const char system_null_device[] = "/dev/null";
