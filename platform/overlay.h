/*
 * Rarely used code that shares one area of memory. A game numbers its own, 2 to 6, in its
 * overlay_numbers.h, and its build.mk says which sources form each (see c64_overlay in
 * platform/c64/build.mk). On a machine with room, all of it is always present.
 */
#ifndef OVERLAY_H
#define OVERLAY_H

#include <stdint.h>

/* This one needs no disk, so it never fails to load. It is present when the program starts. */
#define OVERLAY_TITLE 1

/* Saving is present at the start too, and only the puzzles displace it. It displaces only them. */
#define OVERLAY_SAVES   7
#define OVERLAY_PUZZLES 8

/*
 * Brings in overlay 1 to 8, unless it is there already, and returns FILE_OK or the reason why not.
 * A failure may still displace the overlay that was there. Call this only from code that is not in
 * an overlay, with no file open. An overlay's variables hold no known value until it sets them.
 */
uint8_t overlay_load(uint8_t number);

#endif
