/* corridor --game animal-shogi and --game line. */
#include "programs.h"

#define SHOGI "corridor --game animal-shogi "
#define LINE  "corridor --game line "
#define TMUX  "tmux -u -f /dev/null -S .small-tmux "

static void check_prints_the_moves_the_result_and_the_position(void **state) {
    (void)state;
    assert_string_equal(
        output_of("printf 'Our game\\r\\n1. B2B3 c4b3!\\r\\n2. c*b2 {a drop}\\r\\n' | " SHOGI
                  "check -"),
        "b2b3 c4b3 C*b2\nblue to move\nLb1 Gc1 Ea1 Cb2 / Lb4 Ga4 Eb3 C* / 2\n");
    assert_contains(output_of("echo b2b3 a4a3 b3b4 | " SHOGI "check -"), "\nred wins\n");
    assert_contains(output_of("echo b2b3 0-1 | " SHOGI "check -"), "\nblue wins, as recorded\n");
    assert_contains(output_of("yes c1c2 a4a3 c2c1 a3a4 | head -2 | " SHOGI "check -"), "\ndrawn\n");
    assert_string_equal(output_of("echo b3,A1 | " LINE "check -"),
                        "B3 A1\nO to move\nX...../..O.../....../....../....../......\n");
}

static void moves_perft_and_best_work_from_a_record(void **state) {
    (void)state;
    assert_string_equal(output_of(SHOGI "moves -"), "b1a2 b1c2 c1c2 b2b3\n");
    assert_string_equal(output_of(SHOGI "perft 6"), "71677\n");
    assert_string_equal(output_of("echo b2b3 a4a3 b3b4 | " SHOGI "perft 1 -"), "0\n");
    assert_string_equal(output_of("echo b2b3 a4a3 | " SHOGI "best --level 1 -"), "b3b4\n");
    assert_string_equal(
        output_of("echo '[Position \"La3 G* E* E* C* C* / Lc2 Gc4 / 1\"]' | " SHOGI "best -"),
        "a3a4\n");
    assert_string_equal(output_of("echo a1 | " LINE "perft 2 -"), "1190\n");
    assert_string_equal(output_of("echo a1 f1 a2 f2 a3 e3 a4 d5 a6 | " LINE "best -"), "A5\n");
}

static void bad_input_is_refused_with_its_reason(void **state) {
    (void)state;
    assert_refused("echo b2b3 b4b2 | " SHOGI "check -", 1, "move 2, b4b2: a lion goes one step");
    assert_refused("echo '[Position \"Lb1\"]' | " SHOGI "moves -", 1, "position \"Lb1\": expected");
    assert_refused("echo b2b3 a4a3 b3b4 | " SHOGI "best -", 1, "the game is over");
    assert_refused("echo a1 g1 | " LINE "check -", 1, "move 2, g1: no such row");
    assert_refused("echo a7 | " LINE "check -", 1, "move 1, a7: no such column");
    assert_refused("echo a1 A1 | " LINE "check -", 1, "move 2, A1: that square is taken");
    assert_refused(SHOGI "best --level 4 -", 2, "--level");
    assert_refused(LINE "qtp", 2, "line has no command 'qtp'");
    assert_refused(LINE "check $TOP/host-tests/cases/saves/format-1.txt", 1, "a save of QUORIDOR");
}

static void see(const char *pattern) {
    await(TMUX "capture-pane -p | tee /dev/stderr | grep -qi '%s'", pattern);
}

static int stop(void **state) {
    (void)state;
    run(TMUX "kill-server; rm -r .small-tmux corridor");
    return 0;
}

static void a_game_is_played_in_a_terminal_and_its_save_is_refused_elsewhere(void **state) {
    (void)state;
    output_of("echo b2b3 > opening; " TMUX "new-session -d -x 80 -y 24 "
              "'export TERM=screen-256color; " SHOGI "play opening; " LINE "'");
    see("Blue to move");
    see("Elephant");
    output_of(TMUX "send-keys a4a3 Enter");
    see("Red wins");
    output_of(TMUX "send-keys s farm Enter q q");
    see(" Line");
    assert_refused("corridor check corridor/farm.txt", 1, "a save of ANIMAL SHOGI");
    output_of(TMUX "send-keys l");
    see("No saved games");
    output_of(TMUX "send-keys n s b3 Enter");
    see("X plays [A-F][1-6]");
}

static void a_table_of_line_is_read_by_its_heading(void **state) {
    (void)state;
    assert_contains(output_of("printf 'Opening,X,O\\nslow,a1,b2\\n,c2,a2\\n' | " LINE "check -"),
                    "B2 A1 A2 C2\n");
    assert_refused("printf 'Move,O,X\\n1,b2,\\n2,a2,\\n' | " LINE "check -", 1,
                   "a move is missing from the table");
}

int test_small_games(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_prints_the_moves_the_result_and_the_position),
        cmocka_unit_test(a_table_of_line_is_read_by_its_heading),
        cmocka_unit_test(moves_perft_and_best_work_from_a_record),
        cmocka_unit_test(bad_input_is_refused_with_its_reason),
        cmocka_unit_test_teardown(a_game_is_played_in_a_terminal_and_its_save_is_refused_elsewhere,
                                  stop),
    };

    return cmocka_run_group_tests_name("The small games' commands", tests, NULL, NULL);
}
