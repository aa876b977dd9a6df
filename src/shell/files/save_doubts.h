/* For the C64's reader: what stands around a legal move may show that it is a note, a wall, or out
 * of turn. This doubts at least all that the PC's reader does. */
#ifndef SHELL_FILES_SAVE_DOUBTS_H
#define SHELL_FILES_SAVE_DOUBTS_H

#include <stdbool.h>
#include <stdint.h>

/* Call it after scan_open, and then read with doubts_next_token in place of scan_next. */
void doubts_begin(void);
uint8_t doubts_next_token(void);

/* The next move has this number, unless that is dropped as part of a title. */
void doubts_take_number(uint8_t number);
void doubts_drop_number(void);

/* These return NULL, or the reason to refuse scan_text. */
const char *doubt_title_word(void);
const char *doubt_move(uint16_t ply); /* before it is made */
const char *doubt_comment(void);

#endif
