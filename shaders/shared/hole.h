// How a black hole is drawn.
#ifndef SHARED_HOLE_H
#define SHARED_HOLE_H

// It bends what lies within this many radii.
#define HOLE_REACH 5.0f

#endif
