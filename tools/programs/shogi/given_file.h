/* The FILE of solve, diagram and play: a record, or whatever import reads. */
#ifndef SHOGI_GIVEN_FILE_H
#define SHOGI_GIVEN_FILE_H

#include "commands/commands.h"

/* As read_game. A file that is no record must hold one problem, and leaves the position at its
 * start. */
const Transcript *read_given_position(const Arguments *arguments);

/* Goes back to the start of the record that was read. */
void rewind_record(void);

#endif
