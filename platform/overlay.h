/*
 * Rarely used code that shares one area of memory. The makefile says which sources form which
 * overlay (see c64_overlay in platform/c64/build.mk). On a machine with room, all of it is always
 * present.
 */
#ifndef OVERLAY_H
#define OVERLAY_H

#include <stdint.h>

/*
 * Brings in overlay 1 to 8, unless it is there already, and returns FILE_OK or the reason why not.
 * Overlay 1 is present when the program starts. Call this only from code that is not in an overlay,
 * with no file open. An overlay's variables hold no known value until it sets them.
 */
uint8_t overlay_load(uint8_t number);

#endif
