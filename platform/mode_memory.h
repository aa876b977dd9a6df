/* Where the modes' code lives (shell/mode.h). On a machine with room, all of it is always present.
 * Call these only from the core, with no file open: either may put away the mode that ran last. */
#ifndef MODE_MEMORY_H
#define MODE_MEMORY_H

#include <stdbool.h>
#include <stdint.h>

/* Makes a mode ready to run, if that needs no disk. */
bool mode_recall(uint8_t mode);

/* Reads a mode that could not be recalled. Returns FILE_OK, or the reason why not. */
uint8_t mode_read(uint8_t mode);

#endif
