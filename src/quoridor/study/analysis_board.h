/* Moves for either side from the position on show, with the best three beside it. The record is not
 * touched, and the position is put back. */
#ifndef QUORIDOR_STUDY_ANALYSIS_BOARD_H
#define QUORIDOR_STUDY_ANALYSIS_BOARD_H

void analysis_board_run(void);

#endif
