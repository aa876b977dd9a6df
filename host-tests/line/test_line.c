/* Every test runs on every board. Built for the usual LINE_SIZE and for the largest. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "line/engine.h"
#include "line/notation.h"
#include "line/threats.h"
#include "pc_game.h"
#include "small-game/testing.h"

static uint16_t win_seeds;
static Variant variant;
static char empty_board[POSITION_TEXT_SIZE];

#define SIZE         variant.size
#define LAST         (SIZE - 1)
#define SQUARE_COUNT (SIZE * SIZE)

/* The rule as it is written: every run of `goal` squares, in four directions. */
static uint8_t runs[MAX_LINES][LINE_SIZE];
static unsigned run_count;

static void use_variant(uint8_t size, uint8_t goal) {
    static const int ways[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    variant = (Variant){size, goal};
    variant_to_text(&variant, empty_board);
    run_count = 0;
    for (int at = 0; at < 4 * SQUARE_COUNT; ++at) {
        int row = at / 4 / SIZE, column = at / 4 % SIZE;
        const int *way = ways[at % 4];
        int end_row = row + (goal - 1) * way[0], end_column = column + (goal - 1) * way[1];

        if (end_row < SIZE && end_column >= 0 && end_column < SIZE) {
            for (int i = 0; i < goal; ++i) {
                runs[run_count][i] = SQUARE(row + i * way[0], column + i * way[1]);
            }
            ++run_count;
        }
    }
}

static bool has_line(uint8_t side) {
    for (unsigned run = 0; run < run_count; ++run) {
        unsigned marks = 0;

        for (unsigned i = 0; i < variant.goal; ++i) {
            marks += position.owners[runs[run][i]] == side;
        }
        if (marks == variant.goal) {
            return true;
        }
    }
    return false;
}

static bool would_win(uint8_t square, uint8_t side) {
    bool wins = position.owners[square] == NOBODY;

    if (wins) {
        position.owners[square] = side;
        wins = has_line(side);
        position.owners[square] = NOBODY;
    }
    return wins;
}

static bool could_win(uint8_t side) {
    for (uint8_t square = 0; square < SQUARE_LIMIT; ++square) {
        if (would_win(square, side)) {
            return true;
        }
    }
    return false;
}

static void every_line_wins_for_either_side(void **state) {
    (void)state;
    for (unsigned line = 0; line < 2 * run_count; ++line) {
        uint8_t side = line % 2;

        set_game(empty_board, "");
        for (unsigned i = 0; i < variant.goal; ++i) {
            assert_int_equal(winner(), NOBODY);
            position.mover = side;
            make_move(runs[line / 2][i]);
        }
        assert_int_equal(game_outcome(), side);
    }
}

static void check_position(void) {
    Position before = position;
    char text[POSITION_TEXT_SIZE];
    uint8_t expected = has_line(NOUGHT) ? NOUGHT : has_line(CROSS) ? CROSS : OUTCOME_NONE;
    uint8_t moves[UINT8_MAX + 1];

    if (expected == OUTCOME_NONE && !memchr(position.owners, NOBODY, SQUARE_LIMIT)) {
        expected = OUTCOME_DRAW;
    }
    assert_int_equal(game_outcome(), expected);
    assert_int_equal(legal_moves(moves), expected == OUTCOME_NONE ? position.empty_squares : 0);
    snprintf(text, sizeof text, "%s", game_format_position());
    assert_null(game_set_start(text));
    assert_memory_equal(&position, &before, sizeof position);
}

static void random_games_follow_the_rule_as_written(void **state) {
    uint64_t random = 1;
    unsigned draws = 0;

    (void)state;
    for (unsigned game = 0; game < 60; ++game) {
        for (set_game(empty_board, ""); game_outcome() == OUTCOME_NONE; check_position()) {
            game_make(random_move(&random));
        }
        draws += game_outcome() == OUTCOME_DRAW;
    }
    assert_true(draws > 0 || IS_FOUR_IN_A_ROW(variant));
}

static void perft_counts_the_empty_squares(void **state) {
    (void)state;
    set_game(empty_board, "");
    assert_int_equal(count_leaves(3), SQUARE_COUNT * (SQUARE_COUNT - 1) * (SQUARE_COUNT - 2));
}

static void each_refusal_has_its_reason(void **state) {
    char bad_row[40], bad_column[40];

    (void)state;
    snprintf(bad_row, sizeof bad_row, "no such row (A to %c)", 'A' + LAST);
    snprintf(bad_column, sizeof bad_column, "no such column (1 to %d)", SIZE);
    set_game(empty_board, "b3");
    assert_int_equal(position.owners[SQUARE(1, 2)], NOUGHT);
    assert_string_equal(refusal_of("B3"), "that square is taken");
    assert_string_equal(refusal_of((char[]){(char)('a' + LAST), (char)('1' + LAST), 0}), "");
    assert_string_equal(refusal_of((char[]){(char)('a' + SIZE), '1', 0}), bad_row);
    assert_string_equal(refusal_of("3B"), bad_row);
    assert_string_equal(refusal_of((char[]){'A', (char)('1' + SIZE), 0}), bad_column);
    assert_string_equal(refusal_of("A0"), bad_column);
    assert_string_equal(refusal_of("A11"), bad_column);
    assert_string_equal(refusal_of("AA"), bad_column);
    assert_string_equal(refusal_of("A"), "write a row and column, as B3");
    assert_string_equal(refusal_of("b2b3"), "write a row and column, as B3");
}

static void a_bad_position_is_refused(void **state) {
    char text[POSITION_TEXT_SIZE];

    (void)state;
    set_game(empty_board, "");
    snprintf(text, sizeof text, "%s", game_format_position());
    assert_string_equal(game_set_start("..../..../........."), "the rows do not fit the board");
    assert_string_equal(game_set_start(".../..."), "the rows do not fit the board");
    text[0] = 'X';
    assert_string_equal(game_set_start(text), "O starts, and turns alternate");
    text[0] = '?';
    assert_string_equal(game_set_start(text), "a square is O, X or a dot");
    memset(text, 'o', SIZE);
    memset(text + SIZE + 1, 'x', SIZE);
    assert_string_equal(game_set_start(text), "a move follows the win");
}

/* Each side heads for a line of its own, so that threats arise on every size of board. */
static void the_computer_takes_a_win_and_else_blocks_one(void **state) {
    unsigned wins = 0, blocks = 0;

    (void)state;
    for (unsigned pair = 0; pair < run_count * run_count; pair += run_count / 8 | 1) {
        set_game(empty_board, "");
        for (unsigned i = 0; i < 2U * variant.goal && game_outcome() == OUTCOME_NONE; ++i) {
            uint8_t own = position.mover;
            uint8_t next = runs[own ? pair % run_count : pair / run_count][i / 2];
            uint8_t choice = game_choose_move((uint8_t)(1 + pair % LEVEL_COUNT), (uint16_t)pair);

            if (could_win(own)) {
                assert_true(would_win(choice, own));
                ++wins;
            } else if (could_win(!own)) {
                assert_true(would_win(choice, !own));
                ++blocks;
            }
            game_make(game_refusal(next) ? choice : next);
        }
    }
    assert_true(wins && blocks);
}

static void the_computer_opens_where_most_lines_cross(void **state) {
    (void)state;
    for (uint16_t seed = 0; seed < 20; ++seed) {
        uint8_t square;

        set_game(empty_board, "");
        square = game_choose_move((uint8_t)(1 + seed % LEVEL_COUNT), seed);
        assert_int_equal((ROW_OF(square) == COLUMN_OF(square)) +
                             (ROW_OF(square) + COLUMN_OF(square) == LAST),
                         1 + SIZE % 2);
    }
}

#define SEEDS 200

/* Follows every move of the other side, and every move that some seed gives the computer. */
// NOLINTNEXTLINE(misc-no-recursion)
static unsigned explore(uint8_t computer, uint8_t level) {
    bool is_tried[SQUARE_LIMIT] = {0};
    unsigned games = 0;

    if (game_outcome() != OUTCOME_NONE) {
        assert_int_not_equal(game_outcome(), !computer);
        return 1;
    }
    for (uint16_t seed = 0; position.mover == computer && seed < SEEDS; ++seed) {
        is_tried[game_choose_move(level, seed)] = true;
    }
    for (uint8_t square = 0; square < SQUARE_LIMIT; ++square) {
        if (position.mover == computer ? is_tried[square] : !game_refusal(square)) {
            make_move(square);
            games += explore(computer, level);
            unmake_move(square);
        }
    }
    return games;
}

static void the_computer_never_loses(void **state) {
    (void)state;
    set_game(empty_board, "");
    assert_int_equal(count_leaves(9), 127872); /* the games of noughts and crosses that last nine */
    for (uint8_t level = 1; level <= LEVEL_COUNT; ++level) {
        print_message("level %u: %u games as O, %u as X\n", level, explore(NOUGHT, level),
                      explore(CROSS, level));
    }
}

/* O is the computer. Follows every reply that does not lose at once, and returns the most plies. */
// NOLINTNEXTLINE(misc-no-recursion)
static unsigned longest_win(uint16_t seed) {
    uint8_t move = game_choose_move(LEVEL_COUNT, seed);
    unsigned longest = 0;

    make_move(move);
    if (game_outcome() != NOUGHT) {
        uint8_t forced = winning_square(NOUGHT);

        assert_int_equal(game_outcome(), OUTCOME_NONE);
        assert_int_equal(winning_square(CROSS), NO_SQUARE);
        for (uint8_t reply = 0; reply < SQUARE_LIMIT; ++reply) {
            if (forced == NO_SQUARE ? position.owners[reply] == NOBODY : reply == forced) {
                unsigned plies;

                make_move(reply);
                assert_int_equal(game_outcome(), OUTCOME_NONE);
                plies = 1 + longest_win(seed);
                longest = plies > longest ? plies : longest;
                unmake_move(reply);
            }
        }
    }
    unmake_move(move);
    return longest + 1;
}

static void moving_first_the_expert_beats_every_defence(void **state) {
    (void)state;
    set_game(empty_board, "");
    for (uint16_t seed = 0; seed < win_seeds; ++seed) {
        assert_in_range(longest_win(seed), 7, 15);
    }
}

static unsigned expert_wins_as_x(uint8_t other_level) {
    unsigned wins = 0;

    for (uint16_t seed = 0; seed < 200; ++seed) {
        set_game(empty_board, "");
        wins += play_out(other_level, LEVEL_COUNT, seed) == CROSS;
    }
    print_message("as X against level %u: %u wins in 200\n", other_level, wins);
    return wins;
}

static void moving_second_the_expert_punishes_mistakes(void **state) {
    (void)state;
    assert_int_equal(expert_wins_as_x(0), 200);
    assert_in_range(expert_wins_as_x(1), 100, 200);
}

static void a_stopped_search_still_gives_a_legal_move(void **state) {
    (void)state;
    set_game(empty_board, "c3 d4");
    reports_until_stop = 2;
    assert_null(game_refusal(game_choose_move(LEVEL_COUNT, 1)));
    assert_int_equal(reports_until_stop, 0);
}

static void only_a_position_that_says_so_is_four_in_a_row(void **state) {
    (void)state;
    set_game(empty_board, "b2 a1 b3 a2 b4 a3 b5");
    assert_int_equal(game_outcome(), NOUGHT);
    assert_string_equal(game_format_position(), "XXX.../.OOOO./....../....../....../...... 4");
    set_game("", "b2 a1 b3 a2 b4 a3 b5");
    assert_int_equal(game_outcome(), OUTCOME_NONE);
    set_game("XXX.../.OOOO./....../....../....../......", "");
    assert_int_equal(game_outcome(), OUTCOME_NONE);
    assert_string_equal(game_set_start(".../.../... 4"), "only 4 may follow, on 6 x 6");
    assert_non_null(strstr(game_set_start("../.."), "a board is 3 to"));
}

/* An argument gives the number of seeds with which to try every defence. */
int main(int argc, char **argv) {
    const struct CMUnitTest every_board[] = {
        cmocka_unit_test(every_line_wins_for_either_side),
        cmocka_unit_test(random_games_follow_the_rule_as_written),
        cmocka_unit_test(perft_counts_the_empty_squares),
        cmocka_unit_test(each_refusal_has_its_reason),
        cmocka_unit_test(a_bad_position_is_refused),
        cmocka_unit_test(the_computer_takes_a_win_and_else_blocks_one),
        cmocka_unit_test(the_computer_opens_where_most_lines_cross),
    };
    const struct CMUnitTest three_by_three[] = {cmocka_unit_test(the_computer_never_loses)};
    const struct CMUnitTest four_in_a_row[] = {
        cmocka_unit_test(only_a_position_that_says_so_is_four_in_a_row),
        cmocka_unit_test(moving_first_the_expert_beats_every_defence),
        cmocka_unit_test(moving_second_the_expert_punishes_mistakes),
        cmocka_unit_test(a_stopped_search_still_gives_a_legal_move),
    };
    int failures = 0;

    win_seeds = argc > 1 ? (uint16_t)strtoul(argv[1], NULL, 10) : 2;
    for (uint8_t size = LINE_SIZE; size >= SMALLEST_SIZE; --size) {
        use_variant(size, size);
        failures += cmocka_run_group_tests_name(empty_board, every_board, NULL, NULL);
    }
    failures += cmocka_run_group_tests(three_by_three, NULL, NULL);
    use_variant(FOUR_SIZE, FOUR);
    failures += cmocka_run_group_tests_name(empty_board, every_board, NULL, NULL);
    return failures + cmocka_run_group_tests(four_in_a_row, NULL, NULL);
}
