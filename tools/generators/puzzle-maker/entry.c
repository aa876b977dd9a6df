#include "puzzle-maker/entry.h"

#include <stdio.h>

#include "puzzles/line_text.h"
#include "quoridor/notation/position_text.h"

#define FEWEST_DIFFERENCES 10

bool boards_look_alike(const Position *one, const Position *other) {
    unsigned differences = 0;

    for (unsigned square = 0; square < SQUARE_COUNT; ++square) {
        differences += one->closed[square] != other->closed[square];
    }
    return differences < FEWEST_DIFFERENCES;
}

void write_chapter(const char *title, const char *lesson) {
    printf("\n[Chapter \"%s\"]\n[Lesson \"%s\"]\n", title, lesson);
}

void begin_entry(void) {
    static unsigned number;
    char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    printf("\n[Puzzle \"%u\"]\n[Position \"%s\"]\n[Author \"Corridor\"]\n[Hint \"", ++number, text);
}

void end_entry(const Move *line, unsigned length) {
    printf("\"]\n[Solution \"%s\"]\n", line_to_text(line, length));
}
