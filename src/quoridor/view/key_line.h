/* The key line of a person's turn, which says what Space would do next. */
#ifndef QUORIDOR_VIEW_KEY_LINE_H
#define QUORIDOR_VIEW_KEY_LINE_H

/* Shows turn_keys, with Space labelled for the cursor, or left out if the mover has no walls. */
void key_line_show(void);

#endif
