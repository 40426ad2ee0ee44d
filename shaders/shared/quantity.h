// The quantities that a script can change, and the curves along which it can ease them. The first
// four quantities are numbered as the ramps whose rows they use.
#ifndef SHARED_QUANTITY_H
#define SHARED_QUANTITY_H

#define QUANTITY_ANGLE 0u
#define QUANTITY_SPEED 1u
#define QUANTITY_VELOCITY_X 2u // the two run together
#define QUANTITY_VELOCITY_Y 3u
#define QUANTITY_X 4u // those from here on are in `script_eases`
#define QUANTITY_Y 5u
#define QUANTITY_SCALE 6u
#define QUANTITY_OPACITY 7u
#define QUANTITY_LASER_LENGTH 8u
#define QUANTITY_LASER_WIDTH 9u
#define EASED_QUANTITIES 10u
#define QUANTITY_STYLE 10u
#define QUANTITY_COLOUR 11u

// A curve is a family, which is the shape that starts slowly, and a form.
#define CURVE_LINEAR 0u
#define CURVE_QUAD 1u
#define CURVE_CUBIC 2u
#define CURVE_QUART 3u
#define CURVE_SINE 4u
#define CURVE_CIRC 5u
#define CURVE_BACK 6u
#define CURVE_FAMILY 7u
#define CURVE_IN 8u
#define CURVE_OUT 16u
#define CURVE_BITS 5

#endif
