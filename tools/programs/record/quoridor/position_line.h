/* Tells a position string, for two players or four, from a line of moves. */
#ifndef RECORD_QUORIDOR_POSITION_LINE_H
#define RECORD_QUORIDOR_POSITION_LINE_H

#include <stdbool.h>

bool is_position_string(const char *line);

#endif
