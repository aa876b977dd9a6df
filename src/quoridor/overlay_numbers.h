/* Quoridor's own overlays, beside those of overlay.h. build.mk names the sources of each. */
#ifndef QUORIDOR_OVERLAY_NUMBERS_H
#define QUORIDOR_OVERLAY_NUMBERS_H

#include "overlay.h"

#define OVERLAY_HELP    2
#define OVERLAY_OPTIONS 3 /* and set-up */
#define OVERLAY_REVIEW  4
#define OVERLAY_GUIDE   5

#endif
