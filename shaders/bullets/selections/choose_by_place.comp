// Choosing every slot inside an area, for a change whose passes apply the rest of the filter.
#define BY_STATE false

#include "bullets/selections/choose_by_area.comp"
