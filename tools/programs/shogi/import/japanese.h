/* Japanese notation: numbers, pieces and moves. Each function steps over what it reads. */
#ifndef SHOGI_IMPORT_JAPANESE_H
#define SHOGI_IMPORT_JAPANESE_H

#include <stdbool.h>

#include "shogi/rules/move.h"

/* In digits of either width, or in kanji up to 十九. 0 if there is none. */
unsigned take_number(const char **at);

/* EMPTY if there is none. */
uint8_t take_kind(const char **at);

/* The sign before a move: ▲ or △, ☗ or ☖, either way up. */
bool take_side(const char **at);

/* Reads a move of the current position, as in a book (82銀成, 同玉, 52金右) or a KIF file
 * (８二銀成(71)). `last` is the move before it, or NO_MOVE. Returns NULL, or the reason why it is
 * no legal move. */
const char *take_move(const char **at, Move last, Move *move);

#endif
