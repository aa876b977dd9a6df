/* The names that players give to the first moves (docs/coach.md has the sources). */
#ifndef QUORIDOR_STUDY_OPENINGS_H
#define QUORIDOR_STUDY_OPENINGS_H

/* The longest opening that the game has followed up to record_ply, as a line for words_draw; an
 * empty line if there is none. */
const char *opening_name(void);

#endif
