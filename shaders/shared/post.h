// The group of a compute pass that has an invocation for each pixel.
#ifndef SHARED_POST_H
#define SHARED_POST_H

#define PIXEL_GROUP_WIDTH 32
#define PIXEL_GROUP_HEIGHT 8

// What an invocation of a sparse pass takes.
#define PATCH_WIDTH 4
#define PATCH_HEIGHT 8

#endif
