#include <stdlib.h>
#include <string.h>

#include "shogi/fixture.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"

static void each_refusal_says_why(void **state) {
    static const char *const cases[][3] = {
        {"4k4/9/9/9/9/9/4P4/9/9 b P", "P*5b", "two pawns on a file"},
        {"4k4/9/9/9/9/9/4+P4/9/9 b P", "P*5b", NULL},
        {"4k4/9/9/9/9/9/4p4/9/9 b P", "P*5b", NULL},
        {"kn7/9/1G7/9/9/9/9/9/9 b P", "P*9b", "a pawn drop may not mate"},
        {"kn7/9/PG7/9/9/9/9/9/9 b -", "9c9b", NULL},
        {"ks7/9/1G7/9/9/9/9/9/9 b P", "P*9b", NULL},
        {"ks5R1/9/1G7/9/9/9/9/9/9 b P", "P*9b", "a pawn drop may not mate"},
        {"4k4/9/9/9/9/9/9/9/9 b P", "P*1a", "that piece could never move"},
        {"4k4/9/9/9/9/9/9/9/9 b L", "L*1a", "that piece could never move"},
        {"4k4/9/9/9/9/9/9/9/9 b N", "N*1b", "that piece could never move"},
        {"4k4/9/9/5N3/9/9/9/9/9 b -", "4d5b", "that piece could never move"},
        {"4k4/9/9/5N3/9/9/9/9/9 b -", "4d5b+", NULL},
        {"4k4/9/r1S1K4/9/9/9/9/9/9 b -", "7c6b", "own king would be in check"},
        {"4k4/9/r3K4/9/9/9/9/9/9 b G", "G*5b", "own king would be in check"},
        {"4k4/9/9/9/9/9/9/9/9 b G", "G*5c", "not a check"},
        {"4k4/9/9/9/9/9/9/9/9 b G", "S*5b", "no such piece in hand"},
        {"4k4/9/9/9/9/9/9/9/9 b G", "G*5a", "drop on an empty square"},
        {"4k4/9/9/9/9/9/9/9/9 b G", "5c5b", "no piece is there"},
        {"4k4/9/9/9/9/9/9/9/9 b G", "5a5b", "not your piece"},
        {"4k4/9/4G4/9/9/9/9/9/9 b -", "5c5b+", "that piece cannot promote"},
        {"4k4/9/4G4/4G4/9/9/9/9/9 b -", "5d5c", "your own piece is there"},
        {"4k4/9/4G4/9/9/9/9/9/9 b -", "5c4d", "that piece cannot go there"},
        {"4k4/9/9/9/R8/9/9/9/9 b -", "9e5e+", "no promotion outside the zone"},
        {"4k4/9/B8/9/9/9/9/9/9 b -", "9c8d+", NULL}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        set(cases[i][0]);
        const char *reason = refusal_text(judge_problem_move(move_from_text(cases[i][1])));

        assert_string_equal(reason ? reason : "", cases[i][2] ? cases[i][2] : "");
    }
}

static int by_value(const void *a, const void *b) {
    return *(const Move *)a - *(const Move *)b;
}

static void assert_lists(Move *(*list)(Move *), const Move *expected, size_t count) {
    Move moves[MAX_MOVES];
    size_t listed = (size_t)(list(moves) - moves);

    qsort(moves, listed, sizeof(Move), by_value);
    if (listed != count || memcmp(moves, expected, count * sizeof(Move)) != 0) {
        fail_msg("%s: %zu moves listed, and %zu are right", position_to_sfen(), listed, count);
    }
}

/* Judges every move that could be written, in order. Returns one of the checks, or NO_MOVE. */
static Move compare_lists_with_judge(void) {
    Move legal[MAX_MOVES], checks[MAX_MOVES];
    size_t legal_count = 0, check_count = 0;
    const Position before = position;

    for (unsigned from = PAWN; from <= LAST_SQUARE; from = from == GOLD ? FIRST_SQUARE : from + 1) {
        for (unsigned to = 0; to <= UINT8_MAX && position.cells[from]; ++to) {
            Move move = MOVE(from, to);

            if (MOVE_TO(move) < CELL_COUNT && position.cells[MOVE_TO(move)] != BORDER &&
                (IS_HAND(from) || position.cells[from] != BORDER) && !judge_move(move)) {
                uint8_t taken = make_move(move);

                legal[legal_count++] = move;
                if (is_in_check()) {
                    checks[check_count++] = move;
                }
                unmake_move(move, taken);
            }
        }
    }
    assert_lists(list_moves, legal, legal_count);
    if (position.enemy_king) {
        assert_lists(list_checks, checks, check_count);
    }
    if (is_in_check()) {
        assert_lists(list_evasions, legal, legal_count);
        assert_int_equal(has_evasion(), legal_count != 0);
    }
    assert_memory_equal(&position, &before, sizeof before);
    return check_count ? checks[legal_count % check_count] : NO_MOVE;
}

static void the_lists_hold_just_the_moves_that_are_judged_legal(void **state) {
    uint64_t seed = 1;
    unsigned checks = 0;

    (void)state;
    for (unsigned i = 0; i < 1000; ++i) {
        Move check;

        set_at_random(&seed, 4 + i % 14, 2 + i % 7);
        for (unsigned ply = 0; ply < 3 && (check = compare_lists_with_judge()) != NO_MOVE; ++ply) {
            make_move(check);
            ++checks;
        }
    }
    assert_true(checks > 400);
}

static void a_king_on_the_last_rank_is_checked_from_the_first(void **state) {
    (void)state;
    set("R8/9/9/9/9/9/9/9/4k4 b -");
    assert_int_not_equal(compare_lists_with_judge(), NO_MOVE);
}

static void sfen_is_written_as_it_is_read(void **state) {
    static const char *const positions[] = {
        START_SFEN, "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
        "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(positions); ++i) {
        set(positions[i]);
        assert_string_equal(position_to_sfen(), positions[i]);
    }
}

static void bad_sfen_is_refused_with_its_cause(void **state) {
    static const char *const cases[][2] = {{"", "nine squares"},
                                           {"4k3/9/9/9/9/9/9/9/9 b -", "nine squares"},
                                           {"4k5/9/9/9/9/9/9/9/9 b -", "nine squares"},
                                           {"4k4p/9/9/9/9/9/9/9/9 b -", "nine squares"},
                                           {"4k4/9/9/9/9/9/9/9 b -", "nine ranks"},
                                           {"4k4/9/9/9/9/9/9/9/9/9 b -", "nine ranks"},
                                           {"4q4/9/9/9/9/9/9/9/9 b -", "no such piece"},
                                           {"4k4/4+G4/9/9/9/9/9/9/9 b -", "no such piece"},
                                           {"4k4/9/9/9/9/9/9/9/9", "b or w"},
                                           {"4k4/9/9/9/9/9/9/9/9 b K", "the hands"},
                                           {"4k4/9/9/9/9/9/9/9/9 b 257P", "more pieces"},
                                           {"4k4/9/9/9/9/9/9/9/9 b 2Rr", "more pieces"},
                                           {"4k4/9/9/9/9/9/9/9/9 b - 1 5a5b", "text after"},
                                           {"4k3k/9/9/9/9/9/9/9/9 b -", "two kings"},
                                           {"4k4/N8/9/9/9/9/9/9/9 b -", "never move"},
                                           {"4k4/4G4/9/9/9/9/9/9/9 b -", "already in check"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        const char *reason = position_from_sfen(cases[i][0]);

        if (!reason || !strstr(reason, cases[i][1]) || strlen(reason) > 30) {
            fail_msg("%s: %s", cases[i][0], reason ? reason : "accepted");
        }
    }
}

static void moves_are_read_as_they_are_typed(void **state) {
    static const char *const same[][2] = {
        {"7A8B+", "7a8b+"}, {"7182+", "7a8b+"}, {"n*9d", "N*9d"}, {"*n94", "N*9d"}};
    static const char *const wrong[] = {"",     "7a8",   "7a8j",   "0a1a",
                                        "K*5e", "P*5e+", "7a8b++", "**5e"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(same); ++i) {
        assert_string_equal(move_to_text(move_from_text(same[i][0])), same[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(wrong); ++i) {
        assert_int_equal(move_from_text(wrong[i]), NO_MOVE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_says_why),
        cmocka_unit_test(the_lists_hold_just_the_moves_that_are_judged_legal),
        cmocka_unit_test(a_king_on_the_last_rank_is_checked_from_the_first),
        cmocka_unit_test(sfen_is_written_as_it_is_read),
        cmocka_unit_test(bad_sfen_is_refused_with_its_cause),
        cmocka_unit_test(moves_are_read_as_they_are_typed)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
