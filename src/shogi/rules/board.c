#include "shogi/rules/board.h"

#include <string.h>

/* As SENTE sees the board. */
#define UP    (-1)
#define DOWN  1
#define LEFT  FILE_STEP
#define RIGHT (-FILE_STEP)

#define STRAIGHT   UP, DOWN, LEFT, RIGHT
#define DIAGONAL   UP + LEFT, DOWN + RIGHT, DOWN + LEFT, UP + RIGHT
#define GOLD_STEPS STRAIGHT, UP + LEFT, UP + RIGHT

static const int8_t steps[KIND_LIMIT][DIRECTION_COUNT + 1] = {
    {0},
    {UP},                              /* pawn */
    {0},                               /* lance */
    {UP + UP + LEFT, UP + UP + RIGHT}, /* knight */
    {UP, DIAGONAL},                    /* silver */
    {0},                               /* bishop */
    {0},                               /* rook */
    {GOLD_STEPS},                      /* gold */
    {STRAIGHT, DIAGONAL},              /* king */
    {GOLD_STEPS},                      /* tokin */
    {GOLD_STEPS},                      /* promoted lance */
    {GOLD_STEPS},                      /* promoted knight */
    {GOLD_STEPS},                      /* promoted silver */
    {STRAIGHT},                        /* horse */
    {DIAGONAL},                        /* dragon */
};

static const int8_t slides[KIND_LIMIT][DIRECTION_COUNT / 2 + 1] = {
    {0},        /* */
    {0},        /* pawn */
    {UP},       /* lance */
    {0},        /* knight */
    {0},        /* silver */
    {DIAGONAL}, /* bishop */
    {STRAIGHT}, /* rook */
    {0},        /* gold */
    {0},        /* king */
    {0},        /* tokin */
    {0},        /* promoted lance */
    {0},        /* promoted knight */
    {0},        /* promoted silver */
    {DIAGONAL}, /* horse */
    {STRAIGHT}, /* dragon */
};

/* 54 steps, 17 slides and the ends of 28 lists, for each side. */
#define OFFSET_COUNT (2 * (54 + 17 + 28))

/* SENTE's three far ranks have a bit each, and GOTE's are those shifted. */
#define FAR_ONE    1
#define FAR_TWO    3
#define FAR_THREE  7
#define GOTE_SHIFT 3
static const uint8_t bits_by_rank[FILE_STEP] = {0, 1, 2, 4, 0, 0, 0, 32, 16, 8};
static const uint8_t dead_ends[KIND_LIMIT] = {0, FAR_ONE, FAR_ONE, FAR_TWO};

const uint8_t set_counts[GOLD + 1] = {0, 18, 4, 4, 4, 2, 2, 4};

const uint8_t direction_offsets[DIRECTION_COUNT] = {(uint8_t)UP, DOWN,
                                                    LEFT,        (uint8_t)RIGHT,
                                                    UP + LEFT,   (uint8_t)(DOWN + RIGHT),
                                                    DOWN + LEFT, (uint8_t)(UP + RIGHT)};
const uint8_t direction_bits[DIRECTION_COUNT] = {1, 2, 4, 8, 16, 32, 64, 128};

Position position;

uint8_t offsets[OFFSET_COUNT];
uint8_t first_step[PIECE_LIMIT];
uint8_t first_slide[PIECE_LIMIT];
uint8_t near_directions[PIECE_LIMIT];
uint8_t far_directions[PIECE_LIMIT];
uint8_t rank_bits[CELL_COUNT];
uint8_t promotion_bits[PIECE_LIMIT];
uint8_t dead_end_bits[PIECE_LIMIT];

static uint8_t offset_count;

/* Copies a list to `offsets`, times `sign`, and returns its directions. */
static uint8_t add_offsets(const int8_t *list, int8_t sign) {
    uint8_t offset, direction, directions;

    directions = 0;
    do {
        offset = (uint8_t)(*list * sign);
        ++list;
        offsets[offset_count] = offset;
        ++offset_count;
        for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
            if (direction_offsets[direction] == offset) {
                directions |= direction_bits[direction];
            }
        }
    } while (offset);
    return directions;
}

static void add_side(uint8_t side, int8_t sign, uint8_t shift) {
    uint8_t kind, piece, stepped, slid, bits;

    for (kind = PAWN; kind != KIND_LIMIT; ++kind) {
        piece = side | kind;
        first_step[piece] = offset_count;
        stepped = add_offsets(steps[kind], sign);
        first_slide[piece] = offset_count;
        slid = add_offsets(slides[kind], sign);
        near_directions[piece] = stepped | slid;
        far_directions[piece] = slid;
        bits = (uint8_t)(dead_ends[kind] << shift);
        dead_end_bits[piece] = bits;
        if (kind < GOLD) {
            bits = (uint8_t)(FAR_THREE << shift);
            promotion_bits[piece] = bits;
        }
    }
}

void position_clear(void) {
    uint8_t square;

    if (!offset_count) {
        add_side(SENTE, 1, 0);
        add_side(GOTE, -1, GOTE_SHIFT);
    }
    memset(&position, 0, sizeof position);
    memset(position.cells, BORDER, CELL_COUNT);
    for (square = FIRST_SQUARE; square <= LAST_SQUARE; square += FILE_STEP) {
        memset(position.cells + square, EMPTY, BOARD_SIZE);
        memcpy(rank_bits + square, bits_by_rank + 1, BOARD_SIZE);
    }
    position.mover = SENTE;
}
