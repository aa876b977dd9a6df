/* Grows the opening book, always at its likeliest leaf, and prints book_lines.c. */
#include <stdio.h>
#include <stdlib.h>

#include "book/candidates.h"
#include "quoridor/engine/book.h"

#define BOOK_SIZE 200

/* In points of score below the best move: what the engine may play, and what it prepares for. */
#define PLAY_MARGIN   3
#define ANSWER_MARGIN 6
#define MAX_REPLIES   4

/* A line's cost grows with each ply, and with each point that a move gives away. */
#define COST_PER_PLY  2
#define COST_PER_RANK 2

#define ROOT     0
#define PER_LINE 16

typedef struct {
    Move move;
    uint8_t ply;
    uint16_t parent;
    uint16_t cost;
    bool is_played;   /* the engine may choose the move */
    bool is_expanded; /* its replies are in the tree */
    uint8_t strayed;  /* a bit for each player who has made a move that the engine would not */
} Line;

static Line lines[1 + BOOK_SIZE + MAX_REPLIES];
static uint16_t line_count = 1;

/* Plays a line from the start, and returns whether it is its own mirror image. */
static bool play_line(uint16_t line) {
    Move moves[BOOK_PLIES];
    uint8_t count = 0;
    bool is_symmetric = true;

    for (; line != ROOT; line = lines[line].parent) {
        moves[count++] = lines[line].move;
    }
    position_reset();
    while (count != 0) {
        Move move = moves[--count];

        is_symmetric = is_symmetric && move == mirrored_move(move);
        make_move(move);
    }
    return is_symmetric;
}

static void expand(uint16_t index) {
    Line *line = &lines[index];
    Candidate best[MAX_CANDIDATES];

    find_candidates(play_line(index), best);
    line->is_expanded = true;
    for (uint8_t rank = 0; rank < MAX_REPLIES; ++rank) {
        uint8_t loss = (uint8_t)(best[0].score - best[rank].score);
        bool is_played = loss <= PLAY_MARGIN;
        uint8_t strayed = line->strayed | (is_played ? 0 : bit_at[position.mover]);

        if (loss <= ANSWER_MARGIN && strayed != (bit_at[RED] | bit_at[BLUE])) {
            lines[line_count++] = (Line){
                .move = best[rank].move,
                .ply = (uint8_t)(line->ply + 1),
                .parent = index,
                .cost = (uint16_t)(line->cost + COST_PER_PLY + COST_PER_RANK * rank + loss),
                .is_played = is_played,
                .strayed = strayed,
            };
        }
    }
}

/* Returns line_count if every line is as long as it may be. */
static uint16_t cheapest_leaf(void) {
    uint16_t cheapest = line_count;

    for (uint16_t i = 0; i < line_count; ++i) {
        if (!lines[i].is_expanded && lines[i].ply < BOOK_PLIES &&
            (cheapest == line_count || lines[i].cost < lines[cheapest].cost)) {
            cheapest = i;
        }
    }
    return cheapest;
}

static void print_byte(uint8_t byte, uint16_t *printed) {
    printf("%s%3u,", *printed % PER_LINE == 0 ? "\n    " : " ", byte);
    ++*printed;
}

/* An unanswered move that the engine would not play is of no use, and is left out. */
/* NOLINTNEXTLINE(misc-no-recursion): BOOK_PLIES bounds it. */
static void print_replies(uint16_t parent, bool as_marks, uint16_t *printed) {
    for (uint16_t i = 1; i < line_count; ++i) {
        const Line *line = &lines[i];
        uint8_t mark = (uint8_t)(line->ply + (line->is_played ? BOOK_PLAYS : 0));

        if (line->parent == parent && (line->is_played || line->is_expanded)) {
            print_byte(as_marks ? mark : line->move, printed);
            print_replies(i, as_marks, printed);
        }
    }
}

static void print_book(void) {
    uint16_t printed = 0;

    printf("/* Made by `make book`. */\n#include \"quoridor/engine/book.h\"\n\n"
           "/* clang-format off */\nconst Move book_moves[] = {");
    print_replies(ROOT, false, &printed);
    printf("\n};\n\nconst uint8_t book_marks[] = {");
    printed = 0;
    print_replies(ROOT, true, &printed);
    print_byte(0, &printed);
    printf("\n};\n/* clang-format on */\n");
}

int main(void) {
    while (line_count <= BOOK_SIZE && cheapest_leaf() != line_count) {
        expand(cheapest_leaf());
        fprintf(stderr, "\r%u of %u moves", line_count - 1U, BOOK_SIZE);
    }
    fputc('\n', stderr);
    print_book();
    return EXIT_SUCCESS;
}
