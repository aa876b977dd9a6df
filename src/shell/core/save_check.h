/* The closing check of a save: CRC-16/CCITT-FALSE over its ASCII characters from '!' to '~', with
 * letters as capitals, so that it survives a change of case, spacing or line ending. */
#ifndef SHELL_CORE_SAVE_CHECK_H
#define SHELL_CORE_SAVE_CHECK_H

#include <stdint.h>

#define SAVE_CHECK_START 0xFFFFU

/* Set it to SAVE_CHECK_START, then add each character. */
extern uint16_t save_check;

void save_check_add(uint8_t character);

#endif
