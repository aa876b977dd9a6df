#include "shogi/dfpn/answers.h"

#include <string.h>

/* A Window has a bit for each cell near some square, which is at its middle. */
typedef uint64_t Window;
#define WINDOW_BITS 64
#define MIDDLE      32

static uint8_t squares[BOARD_SIZE * BOARD_SIZE];
static unsigned square_count;
static uint8_t guards[CELL_COUNT]; /* how many of GOTE's pieces bear on it, the king aside */
static Window steps[KIND_LIMIT];

static Window bit_at(int offset) {
    unsigned place = (unsigned)(MIDDLE + offset);

    return (Window)(place < WINDOW_BITS) << place % WINDOW_BITS;
}

static void add_guard(uint8_t square) {
    uint8_t piece = position.cells[square];

    for (const uint8_t *step = offsets + first_step[piece]; *step; ++step) {
        ++guards[(uint8_t)(square + *step)];
    }
    for (const uint8_t *slide = offsets + first_slide[piece]; *slide; ++slide) {
        uint8_t to = square;

        do {
            to += *slide;
            ++guards[to];
        } while (!position.cells[to]);
    }
}

void survey_pieces(void) {
    for (unsigned kind = steps[DRAGON] ? KIND_LIMIT : PAWN; kind < KIND_LIMIT; ++kind) {
        for (const uint8_t *step = offsets + first_step[SENTE | kind]; *step; ++step) {
            steps[kind] |= bit_at((int8_t)*step);
        }
    }
    uint8_t defenders[BOARD_SIZE * BOARD_SIZE + 1];
    unsigned attacker_count = 0, defender_count = 0;

    for (uint8_t square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        uint8_t side = position.cells[square] & BORDER;

        squares[attacker_count] = defenders[defender_count] = square;
        attacker_count += side == SENTE;
        defender_count += side == GOTE;
    }
    square_count = attacker_count;
    memset(guards, 0, sizeof guards);
    while (defender_count--) {
        if (defenders[defender_count] != position.enemy_king) {
            add_guard(defenders[defender_count]);
        }
    }
}

/* The cells round the king that the piece bears on. Adds to `gaps` if it checks from afar. */
static Window cover_from(int square, int king, unsigned *gaps) {
    uint8_t piece = position.cells[square];
    int distance = square - king;
    Window cover = 0;

    if (distance > -WINDOW_BITS && distance < WINDOW_BITS) {
        cover =
            distance < 0 ? steps[KIND_OF(piece)] >> -distance : steps[KIND_OF(piece)] << distance;
    }
    for (const uint8_t *slide = offsets + first_slide[piece]; *slide; ++slide) {
        int to = square;
        unsigned passed = 0;

        do {
            to += (int8_t)*slide;
            cover |= bit_at(to - king);
            *gaps += to == king ? passed : 0;
            ++passed;
        } while (!position.cells[to] || to == king);
    }
    return cover;
}

unsigned estimate_answers(Move check) {
    int king = position.own_king;
    unsigned gaps = 0, flights = 0;
    Window cover = cover_from(MOVE_TO(check), king, &gaps);

    for (unsigned i = 0; i < square_count; ++i) {
        cover |= squares[i] == MOVE_FROM(check) ? 0 : cover_from(squares[i], king, &gaps);
    }
    for (unsigned direction = 0; direction < DIRECTION_COUNT; ++direction) {
        int step = (uint8_t)(king + direction_offsets[direction]) - king;

        flights += !(position.cells[king + step] & GOTE) & !(cover & bit_at(step));
    }
    return flights ? flights + guards[MOVE_TO(check)] + gaps : 0;
}
