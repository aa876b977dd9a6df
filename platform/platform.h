/* All that a program needs from its machine. The platform knows no game. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "clock.h"
#include "files.h"
#include "input.h"
#include "mode_memory.h"
#include "program.h"
#include "screen.h"
#include "sound.h"

/* Takes over the machine. Call it first in main. */
void platform_start(void);

/* Leaves the program: a terminal is restored, a C64 is reset. */
void platform_exit(void);

#endif
