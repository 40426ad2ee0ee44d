// Counts hits on walls, while no bullet is scripted or a laser.
#define IS_PLAIN true

#include "bullets/walls/count_hits.comp"
