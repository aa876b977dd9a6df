/* The title's menu, and the way from it to the disk's other programs. It needs OVERLAY_TITLE. */
#ifndef SHELL_FRONT_DOOR_H
#define SHELL_FRONT_DOOR_H

#include <stdint.h>

/* Shows the title with these menu items first. Returns the key chosen, or 0 if it is left alone. */
uint8_t front_door_run(const char *own_items);

#endif
