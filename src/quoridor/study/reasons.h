/* Says in words how a mistake and the better move differ. Each sentence is counted on the board. */
#ifndef QUORIDOR_STUDY_REASONS_H
#define QUORIDOR_STUDY_REASONS_H

/* For the game's next move, which the review has found a better one for: draws at most six lines
 * (words.h). */
void reasons_draw(void);

#endif
