// Listing hits, where no bullet has a pierce count, a re-hit interval or teams.
#define FIGHTS false

#include "bullets/hits/listing.glsl"
