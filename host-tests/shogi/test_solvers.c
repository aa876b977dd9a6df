/* The two solvers share only the rules, so each is the other's referee. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shogi/dfpn/solve.h"
#include "shogi/fixture.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/plain_rule.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/mate.h"

#define PLENTY 1000000

#define LONG_MATE "7g1/6Bnk/7N1/7P1/9/9/9/9/9 b SNP2rb3g3sn4l16p"

static unsigned reports_left, random_positions = 250;
static Solution solution;

bool mate_report(uint8_t plies, uint8_t progress) {
    (void)plies;
    (void)progress;
    return !reports_left--;
}

static uint8_t length_within(uint8_t limit, unsigned reports) {
    reports_left = reports;
    return mate_length(limit);
}

static void they_agree_on_random_positions(void **state) {
    uint64_t seed = 2;
    unsigned mates = 0, longer = 0, none = 0;

    (void)state;
    for (unsigned i = 0; i < random_positions; ++i) {
        set_at_random(&seed, 5 + i % 6, 3);
        uint8_t length = length_within(9, 150);

        /* The small table makes the search drop what it knows. */
        table_reset(i % 2 ? 4 : 1024);
        solve(&solution, 2000, 2000);
        if (solution.finding == DFPN_MATE && solution.is_exact && length != MATE_STOPPED) {
            assert_int_equal(length,
                             solution.line.length <= 9 ? solution.line.length : MATE_NOT_WITHIN);
            ++mates;
            longer += length >= 5;
        } else if (solution.finding == DFPN_NO_MATE) {
            assert_true(length >= MATE_NOT_WITHIN);
            ++none;
        } else if (solution.finding == DFPN_MATE) {
            assert_true(length > 7 && length != MATE_NEVER);
        }
    }
    assert_true(mates > random_positions / 10 && longer > mates / 10 && none > mates / 2);
}

/* Each move of it must leave just one ply fewer. */
static void assert_line_is_best(const Move *line, unsigned length) {
    const Position start = position;

    for (unsigned ply = 0; ply < length; ++ply) {
        make_move(line[ply]);
        assert_int_equal(length_within((uint8_t)length, PLENTY), length - ply - 1);
    }
    position = start;
}

/* Few random positions turn on a drop, so these are sought out. */
static bool turns_on_a_drop(unsigned limit) {
    table_reset(16);
    dfpn_effort = 300;
    Answer lenient = dfpn_search_leniently(limit);

    return lenient.finding == DFPN_MATE && dfpn_search(lenient.plies).finding == DFPN_NOT_WITHIN;
}

static void both_count_as_the_plain_rule_does(void **state) {
    uint64_t seed = 5;
    unsigned compared = 0, mates = 0, shortened = 0;
    Move line[MATE_MAX_PLIES];

    (void)state;
    while (compared < 2 * random_positions) {
        unsigned limit = compared % 8 ? 3 : 5;

        do {
            set_at_random(&seed, 5 + compared % 7, 2 + compared % 3);
        } while (compared % 5 == 0 && !turns_on_a_drop(limit));
        unsigned length = plain_length(limit, 20000);

        if (length == TOO_HEAVY) {
            continue;
        }
        ++compared;
        table_reset(256);
        dfpn_effort = PLENTY;
        if (length == TOO_LONG) {
            assert_true(length_within((uint8_t)limit, PLENTY) >= MATE_NOT_WITHIN);
            assert_int_equal(mates_within(limit), DFPN_NOT_WITHIN);
            continue;
        }
        ++mates;
        shortened += dfpn_search(length).finding != DFPN_MATE;
        assert_int_equal(length_within((uint8_t)limit, PLENTY), length);
        assert_true(mate_line(line, (uint8_t)length));
        assert_line_is_best(line, length);
        solve(&solution, PLENTY, 0);
        assert_int_equal(solution.line.length, length);
        assert_line_is_best(solution.line.moves, length);
    }
    print_message("%u positions, %u mates, %u with futile drops\n", compared, mates, shortened);
    assert_true(mates > compared / 10 && shortened > mates / 10);
}

static void the_defender_holds_out_longest(void **state) {
    Move line[MATE_MAX_PLIES];

    (void)state;
    set("8k/8l/9/6R2/9/9/9/9/9 b Brb4g4s4n3l18p");
    assert_int_equal(length_within(7, PLENTY), 3);
    assert_true(mate_line(line, 3));
    assert_string_equal(move_to_text(line[0]), "3d3a+");
    assert_true(IS_HAND(MOVE_FROM(line[1])));
}

static void a_pawn_drop_is_no_mate(void **state) {
    (void)state;
    set("kn7/9/1G7/9/9/9/9/9/9 b P");
    assert_true(length_within(1, PLENTY) >= MATE_NOT_WITHIN);
}

static void endless_checks_are_no_mate(void **state) {
    (void)state;
    set("7nk/7p1/7G1/8p/9/9/9/9/9 b 2r2b3g4s3n4l16p");
    table_reset(1024);
    solve(&solution, PLENTY, 0);
    assert_int_equal(solution.finding, DFPN_NO_MATE);
    set("8k/9/9/9/9/9/9/9/+R8 b -");
    table_reset(4096);
    solve(&solution, PLENTY, 0);
    assert_int_equal(solution.finding, DFPN_NO_MATE);
}

static void a_search_that_stops_claims_nothing(void **state) {
    (void)state;
    set(LONG_MATE);
    const Position before = position;

    assert_int_equal(length_within(MATE_MAX_PLIES, 2), MATE_STOPPED);
    for (uint64_t effort = 1; solution.finding != DFPN_MATE || effort == 1; effort *= 2) {
        table_reset(64);
        solve(&solution, effort, 0);
        assert_true(solution.finding == DFPN_GAVE_UP ||
                    (solution.finding == DFPN_MATE && effort > 8));
        assert_memory_equal(&position, &before, sizeof before);
    }
}

static void a_long_mate_is_shortened_to_the_best_play(void **state) {
    (void)state;
    set(LONG_MATE);
    table_reset(4096);
    solve(&solution, PLENTY, PLENTY);
    assert_true(solution.is_exact);
    assert_true(solution.line.length > 7);
    assert_int_equal(solution.line.length, length_within(MATE_MAX_PLIES, PLENTY));
}

static unsigned count_mating_checks(unsigned plies, bool is_last, Move *one) {
    Move checks[MAX_MOVES];
    unsigned count = 0;

    for (const Move *check = list_checks(checks); check-- > checks;) {
        uint8_t taken = make_move(*check);

        /* A last drop that mates beside the king may as well stand further off. */
        if (length_within((uint8_t)(plies - 1), PLENTY) < plies &&
            !(is_last && IS_HAND(MOVE_FROM(*check)) && has_evasion())) {
            *one = *check;
            ++count;
        }
        unmake_move(*check, taken);
    }
    return count;
}

static void assert_no_piece_is_idle(Move key, unsigned plies) {
    const Position start = position;

    for (unsigned square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        Move other = NO_MOVE;

        if (UNPROMOTED(start.cells[square])) {
            position.cells[square] = EMPTY;
            give_defender_the_rest();
            if (!position_settle() && length_within((uint8_t)plies, PLENTY) == plies &&
                count_mating_checks(plies, false, &other) == 1 && other == key) {
                fail_msg("%s lacks an idle piece", position_to_sfen());
            }
            position = start;
        }
    }
}

static void assert_problem_is_sound(char *moves) {
    unsigned plies = 1;

    for (const char *at = moves; *at; ++at) {
        plies += *at == ' ';
    }
    assert_false(has_two_pawns_on_a_file());
    for (char *word = strtok(moves, " "); word; word = strtok(NULL, " "), --plies) {
        Move move = move_from_text(word), only = NO_MOVE;

        assert_int_equal(length_within((uint8_t)plies, PLENTY), plies);
        if (word == moves) {
            assert_no_piece_is_idle(move, plies);
        }
        if (position.mover == SENTE) {
            assert_int_equal(count_mating_checks(plies, plies == 1 && word != moves, &only), 1);
            assert_int_equal(only, move);
        }
        make_move(move);
    }
    assert_false(has_evasion());
    assert_int_equal(hand_of(SENTE), 0);
}

static void the_book_has_a_hundred_sound_problems_in_order_of_length(void **state) {
    FILE *book = fopen("disk/shogi.book.txt", "r");
    char line[300], value[300];
    unsigned count = 0;
    size_t longest = 0;

    (void)state;
    assert_non_null(book);
    while (fgets(line, sizeof line, book)) {
        if (sscanf(line, "[Position \"%299[^\"]", value) == 1) {
            set(value);
        } else if (sscanf(line, "[Solution \"%299[^\"]", value) == 1) {
            size_t checks = (strlen(value) + 6) / 10;

            assert_true(checks >= longest);
            longest = checks;
            assert_problem_is_sound(value);
            ++count;
        }
    }
    fclose(book);
    assert_true(count >= 100);
    assert_int_equal(longest, 4);
}

/* An argument sets the number of random positions. */
int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_on_random_positions),
        cmocka_unit_test(both_count_as_the_plain_rule_does),
        cmocka_unit_test(the_defender_holds_out_longest),
        cmocka_unit_test(a_pawn_drop_is_no_mate),
        cmocka_unit_test(endless_checks_are_no_mate),
        cmocka_unit_test(a_search_that_stops_claims_nothing),
        cmocka_unit_test(a_long_mate_is_shortened_to_the_best_play),
        cmocka_unit_test(the_book_has_a_hundred_sound_problems_in_order_of_length)};

    random_positions = argc > 1 ? (unsigned)strtoul(argv[1], NULL, 10) : random_positions;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
