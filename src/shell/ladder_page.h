/* The ladder, drawn over the side panel. It is part of OVERLAY_SAVES. */
#ifndef SHELL_LADDER_PAGE_H
#define SHELL_LADDER_PAGE_H

/* Shows it until a key is pressed. */
void ladder_show(void);

/* Climbs to a new highest level, and then restores the panel. A key that cuts it short is left in
 * key_pending. */
void ladder_celebrate(void);

#endif
