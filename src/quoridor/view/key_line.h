/* The key line of a person's turn, which says what Space would do next. */
#ifndef QUORIDOR_VIEW_KEY_LINE_H
#define QUORIDOR_VIEW_KEY_LINE_H

/* Shows turn_keys with each item labelled "wall" reworded for the cursor, or left out if the mover
 * has no walls. Such an item may not end its line, and no other label may begin with a w. */
void key_line_show(void);

#endif
