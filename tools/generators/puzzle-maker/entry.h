/* What the proved and the judged chapters share. */
#ifndef PUZZLE_MAKER_ENTRY_H
#define PUZZLE_MAKER_ENTRY_H

#include "quoridor/rules/rules.h"

#define CHAPTER_SIZE 6

/* True if their walls differ at only a few squares. */
bool boards_look_alike(const Position *one, const Position *other);

void write_chapter(const char *title, const char *lesson);

/* Writes the next puzzle, which starts from `position`, as far as the opening quote of its hint. */
void begin_entry(void);

/* Closes the open tag, and writes the solution. */
void end_entry(const Move *line, unsigned length);

#endif
