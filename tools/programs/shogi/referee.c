/* What check, moves and perft say of a record of shogi. */
#include "commands/rules.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/record.h"
#include "shogi/rules/lists.h"

_Static_assert(MAX_MOVES <= MOST_MOVES, "the list of moves must fit");

const Option from_option = {"from", "NAME", "the record's notation, which is always usi"};

static const Transcript *read_usi(const Arguments *arguments, const char *path) {
    option_choice(arguments, &from_option, (const char *const[]){"usi", NULL}, 0);
    position_from_sfen(START_SFEN);
    return path ? read_record(path) : NULL;
}

static unsigned list_legal(uint16_t *moves) {
    return (unsigned)(list_moves(moves) - moves);
}

// NOLINTNEXTLINE(misc-no-recursion): max_depth bounds it
static uint64_t count_lines(uint32_t depth) {
    Move list[MAX_MOVES];
    const Move *end = list_moves(list);
    uint64_t count = 0;

    if (depth == 1) {
        return (uint64_t)(end - list);
    }
    for (const Move *move = list; move < end; ++move) {
        uint8_t taken = make_move(*move);

        count += count_lines(depth - 1);
        unmake_move(*move, taken);
    }
    return count;
}

const Referee referee = {read_usi,   status_text, position_to_sfen, move_to_text,
                         list_legal, count_lines, .max_depth = 12};
