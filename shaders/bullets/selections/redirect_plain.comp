// Redirecting with no aiming, in a world with no scripts, lasers or slow motion.
#define IS_PLAIN true

#include "bullets/selections/redirect.comp"
