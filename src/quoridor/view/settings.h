/* What the options menu sets. It is remembered, and 0 is the usual game. */
#ifndef QUORIDOR_VIEW_SETTINGS_H
#define QUORIDOR_VIEW_SETTINGS_H

#include "shell/core/progress.h"

#define SETTING_OWN_EDGE     progress.options[0] /* the orientation, as if the person were red */
#define SETTING_FIRST_MOVER  progress.options[1]
#define SETTING_WALLS_SPARED (progress.options + 2) /* for each side */

#endif
