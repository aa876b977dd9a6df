/* Position strings: horizontal walls / vertical walls / pawns / walls in hand / player to move,
 * as in "e3 / c6 / e2 e8 / 9 9 / 1". Public. */
#ifndef QUORIDOR_NOTATION_POSITION_TEXT_H
#define QUORIDOR_NOTATION_POSITION_TEXT_H

/* 20 walls of 2 characters, 23 for the other fields and the slashes, and the terminator. */
#ifdef QUORIDOR_FOR_FOUR
#define POSITION_TEXT_SIZE 74 /* two more pawns and hands */
#else
#define POSITION_TEXT_SIZE 64
#endif

/* Writes `position` into `text`, which holds POSITION_TEXT_SIZE bytes. */
void position_to_text(char *text);

/* Sets `position` from `text` (either case, any spacing) and returns NULL. If the text is not a
 * legal position, returns the reason (at most 30 characters) and leaves `position` as it was. */
const char *position_from_text(const char *text);

#endif
