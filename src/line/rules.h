/* Line: O and X take turns to mark a square, and the first to fill a line wins. A line is a whole
 * row, column or main diagonal; or, in four in a row, any four squares that run straight on. */
#ifndef LINE_RULES_H
#define LINE_RULES_H

#include <stdint.h>

/* The largest board, and the usual one. */
#ifndef LINE_SIZE
#define LINE_SIZE 6
#endif
#if LINE_SIZE < 6 || LINE_SIZE > 8
#error "LINE_SIZE must be from 6 to 8"
#endif
#define SMALLEST_SIZE 3

/* Four in a row is played on this board alone. */
#define FOUR      4
#define FOUR_SIZE 6

/* A move is a square. A1 is at the top left, and a square has the same number on every board. */
#define ROW_STEP            8
#define SQUARE_LIMIT        (LINE_SIZE * ROW_STEP)
#define SQUARE(row, column) ((uint8_t)((row)*ROW_STEP + (column)))
#define ROW_OF(square)      ((uint8_t)((square) >> 3))
#define COLUMN_OF(square)   ((uint8_t)((square) & (ROW_STEP - 1)))
#define NO_SQUARE           255

/* Four in a row has the most: 18 across, 18 down and 9 on each slant. */
#define MAX_LINES 54
#define NO_LINE   255

enum {
    NOUGHT,
    CROSS,
    NOBODY,
    OFF_BOARD
};

typedef struct {
    uint8_t size; /* squares along a side */
    uint8_t goal; /* squares in a line: the size, or FOUR */
} Variant;

#define IS_FOUR_IN_A_ROW(variant) ((variant).goal != (variant).size)

typedef struct {
    Variant variant;
    uint8_t owners[SQUARE_LIMIT];
    uint8_t tallies[MAX_LINES]; /* of each line: O's marks in the low four bits, X's in the high */
    uint8_t empty_squares;
    uint8_t mover;
} Position;

extern Position position;

/* The lines of the position's variant. Each runs from its start, by its step. */
extern uint8_t line_count;
extern uint8_t line_starts[MAX_LINES];
extern uint8_t line_steps[MAX_LINES];

enum {
    MOVE_LEGAL,
    REFUSED_GAME_OVER,
    REFUSED_OFF_BOARD,
    REFUSED_TAKEN
};

/* An empty board, with O to move. */
void position_reset(uint8_t size, uint8_t goal);

/* The lines through a square of the board, then NO_LINE. */
const uint8_t *lines_through(uint8_t square);

/* The tally of a line in which `side` lacks just so many marks and the other has none. */
uint8_t tally_lacking(uint8_t side, uint8_t lacking);

/* How many marks `side` has in a line. */
uint8_t marks_in(uint8_t line, uint8_t side);

/* The first line with that tally, or NO_LINE. */
uint8_t find_line(uint8_t tally);

/* Takes any byte. */
uint8_t judge_move(uint8_t square);

/* Marks an empty square for the mover; rubs out the mark of the side that has just moved. */
void make_move(uint8_t square);
void unmake_move(uint8_t square);

/* NOUGHT, CROSS or NOBODY. With no winner, a full board is a draw. */
uint8_t winner(void);

#endif
