/* Whatever people put around a game, the reader gives that game or an error. */
#include <stdlib.h>
#include <string.h>

#include "cli/random.h"
#include "quoridor/notation/move_text.h"
#include "suites.h"

#define RECORDS    6000
#define MOST_PLIES 12
#define ANY(list)  (list)[random_below(&seed, COUNT_OF(list))]

static const char *const words[] = {
    "Side gate", "Side gate:", "Game 3:",    "Game #3",   "Moves:",        "Red",     "Blue won,",
    "Alice",     "Round 1.",   "2024-03-01", "12 March",  ":-(",           ":-)",     "[March]",
    "(a draw?)", "{a note}",   "see",        "on my C64", "Result",        "resigns", "Notes, move",
    "*",         "--",         "\u2605",     "<b>",       "[Round \"1\"]", "\n",      "\n\n"};

/* Each goes round two moves or more. Braces make a comment, so they go only round the whole. */
static const char *const brackets[][2] = {
    {"(", ")"},   {"[", "]"},   {"<", ">"},        {"\"", "\""},         {"(then ", ")"},
    {"[[", "]]"}, {"**", "**"}, {"[then ", "]"},   {"\u300C", "\u300D"}, {"\u00AB", "\u00BB"},
    {"{", "}"},   {"[{", "}]"}, {"{moves: ", "}"}, {"[Moves \"", "\"]"}};
#define BRACKETS_FOR_A_PART 10

static uint64_t seed = 1;
static Move moves[MOST_PLIES];

static bool one_in(uint32_t count) {
    return random_below(&seed, count) == 0;
}

/* Walls alone are the hard case, since what is left after losing some is still legal. */
static unsigned play_at_random(void) {
    unsigned count = 2 + random_below(&seed, MOST_PLIES - 1);
    bool has_steps = one_in(2);

    position_reset();
    for (unsigned ply = 0; ply < count; ++ply) {
        do {
            moves[ply] = has_steps && !one_in(4)
                             ? pawn_moves[random_below(&seed, find_pawn_moves())]
                             : (Move)(FIRST_VERTICAL + random_below(&seed, 2 * SLOT_COUNT));
        } while (judge_move(moves[ply]) != MOVE_LEGAL);
        make_move(moves[ply]);
    }
    return count;
}

static void put_words(FILE *out, uint32_t rarity) {
    while (one_in(rarity)) {
        fprintf(out, "%s ", ANY(words));
    }
}

static const char *surrounded(unsigned count) {
    FILE *out = capture_begin();
    bool is_numbered = one_in(2);
    uint32_t kind = one_in(3) ? random_below(&seed, COUNT_OF(brackets)) : UINT32_MAX;
    unsigned first = kind < BRACKETS_FOR_A_PART ? random_below(&seed, count / 2) * 2 : 0;
    unsigned last =
        kind < BRACKETS_FOR_A_PART ? first + 1 + random_below(&seed, count - first - 1) : count - 1;

    put_words(out, 2);
    for (unsigned ply = 0; ply < count; ++ply) {
        bool is_inside = kind != UINT32_MAX && ply >= first && ply < last;

        fputs(kind != UINT32_MAX && ply == first ? brackets[kind][0] : "", out);
        if (is_numbered && ply % 2 == 0) {
            fprintf(out, "%u. ", ply / 2 + 1);
        }
        fputs(move_to_text(moves[ply]), out);
        fputs(kind != UINT32_MAX && ply == last ? brackets[kind][1] : "", out);
        fputc(one_in(3) ? '\n' : ' ', out);
        if (!is_inside) {
            put_words(out, 12);
        }
    }
    put_words(out, 3);
    return capture_end();
}

static void a_record_gives_its_own_game_or_an_error(void **state) {
    unsigned read = 0;

    (void)state;
    for (int i = 0; i < RECORDS; ++i) {
        unsigned count = play_at_random();
        char *text = strdup(surrounded(count));
        const char *result = read_text(text);

        if (strncmp(result, "line ", strlen("line ")) != 0) {
            if (record.length != count || memcmp(record.moves, moves, count) != 0) {
                fail_msg("%s\ngave %s", text, result);
            }
            ++read;
        }
        free(text);
    }
    assert_in_range(read, RECORDS / 4, RECORDS * 3 / 4);
}

int test_surroundings(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_record_gives_its_own_game_or_an_error)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
