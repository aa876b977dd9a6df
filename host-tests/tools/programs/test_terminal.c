/* `corridor play` in a real terminal: a tmux server of the test's own. */
#include "programs.h"

#define TMUX   "tmux -u -f /dev/null -S .tmux "
#define SCREEN TMUX "capture-pane -p"

/* Notes the terminal's settings before and after, and outlives the game and a Ctrl-C. */
static void start(const char *line, int columns, int lines) {
    output_of("cat > session << 'END'\n"
              "exec 9> running; flock 9\n"
              "trap : INT; stty -g > before; echo earlier output\n"
              "%s\n"
              "status=$?; stty -g > after; echo exit status $status; exec cat\n"
              "END\n"
              "rm -rf corridor; " TMUX
              "new-session -d -x %d -y %d 'TERM=screen-256color sh session'",
              line, columns, lines);
}

/* A game saves itself when its window closes, and must not do so into the next test's folder. The
 * session holds a lock, which is free once the last of its programs has ended. */
static int stop(void **state) {
    (void)state;
    run(TMUX "kill-server; rm .tmux");
    await("flock -n running true");
    return 0;
}

static void press(const char *keys) {
    output_of(TMUX "send-keys %s", keys);
}

static void see(const char *pattern) {
    await(SCREEN " | tee /dev/stderr | grep -q '%s'", pattern);
}

static void assert_terminal_is_restored(const char *status_line) {
    see(status_line);
    see("earlier output");
    output_of("cmp before after");
    assert_string_equal(
        output_of(TMUX "display -p '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}'"),
        "0 1 0\n");
}

static void two_people_play_a_game_to_its_end_and_quit(void **state) {
    (void)state;
    start("corridor", 80, 24);
    see("New game");
    press("n 2 s");
    see("Red to move");
    assert_contains(output_of(SCREEN " -e"), "\033[48;5;");
    press("e5 Enter");
    see("too far");
    press("Enter D9 Enter e3 Enter c9 Enter e4 Enter b9 Enter e5 Enter a9 Enter e6 Enter a8 Enter");
    press("e7 Enter a7 Enter e8 Enter a6x BSpace Enter Enter");
    see("Red wins");
    press("q y q");
    assert_terminal_is_restored("exit status 0");
}

static void the_cursor_keys_aim_a_wall_and_the_computer_answers(void **state) {
    (void)state;
    start("corridor play", 100, 30);
    see("New game");
    press("n s Space Up Left Enter");
    see(" 1\\. *d[2-3]h  *[a-i][1-9]");
    press("u");
    see("Taken back");
    press("Escape");
    see("Resign");
}

static void a_name_keeps_its_capitals_and_a_foreign_letter_is_refused(void **state) {
    (void)state;
    start("corridor", 80, 24);
    see("New game");
    press("n 2 n M c D o n a l d Enter Z o \u00EB");
    see("No such letter here: Zo_");
    press("e Enter s x 2");
    see("McDonald wins by resignation");
}

static void a_save_is_a_record_and_loads_again(void **state) {
    (void)state;
    start("printf '[Red \"Al\"][Blue \"Zo\303\253\"] Ke1,Ke7,He3' | corridor play -", 80, 24);
    see("Blue to move");
    see("Zoe");
    press("s Enter");
    see("Saved as game1");
    assert_contains(output_of("corridor check corridor/game1.txt"), "e2 e8 e3h\n");
    press("c6v Enter");
    see("Red to move");
    press("l y");
    see("game1");
    press("Enter");
    see("Loaded game1");
    see("Blue to move");
    press("C-c");
    see("exit status 130");
    assert_string_equal(output_of("ls corridor"), "game1.txt\n");
}

/* A folder in the place of the draft would stop a save that used one. */
static void the_players_own_files_load_and_are_replaced_without_a_draft(void **state) {
    (void)state;
    start("mkdir -p corridor/a-partie-e.new.txt; echo d1 > corridor/a-partie-\u00E9.txt\n"
          "echo f1 > 'corridor/club final round 2.txt'; LC_ALL=C corridor",
          80, 24);
    see("New game");
    press("l");
    see("club f~round 2");
    press("Enter");
    see("Loaded a-partie-e");
    press("s Enter y");
    see("Saved as a-partie-e");
    output_of("grep -q '^# CHECK' corridor/a-partie-\u00E9.txt");
}

static void a_book_plays_with_the_words_that_were_proved(void **state) {
    (void)state;
    start("mkdir corridor; sed 's/\"\\(.*\\)\"/ \u201C\\1\u201D /; s/Blue is/\"\u00C9mile\" is/' "
          "$TOP/host-tests/cases/books/solution-1paren.txt > corridor/puzzles.txt; corridor",
          80, 24);
    see("New game");
    press("z");
    see("My puzzles\\|First steps");
    await(TMUX "send-keys Enter; " SCREEN " | grep -q Ann");
    press("t");
    see("\"Emile\" is nearly home");
}

static void start_an_unsaved_game(void) {
    start("echo '[Red \"Al\"] e2' > game; corridor play game", 80, 24);
    see("Blue to move");
    press("e8 Enter");
    see("Red to move");
}

static void ctrl_c_restores_the_terminal_and_keeps_the_game(void **state) {
    (void)state;
    start_an_unsaved_game();
    press("C-c");
    assert_terminal_is_restored("exit status 130");
    assert_contains(output_of("corridor check corridor/interrupted.txt"), "e2 e8\n");
}

static void ctrl_c_in_a_replay_keeps_every_move_and_an_earlier_game(void **state) {
    (void)state;
    start_an_unsaved_game();
    output_of("mkdir -p corridor; echo d1 > corridor/interrupted.txt");
    press("r f");
    see("move 0 of 1");
    press("C-c");
    see("saved as \"interrupted2\"");
    assert_contains(output_of("corridor check corridor/interrupted2.txt"), "e2 e8\n");
    assert_string_equal(output_of("cat corridor/interrupted.txt"), "d1\n");
}

static void only_a_save_brings_a_score(void **state) {
    (void)state;
    start("echo '[Red \"Al\"][Format \"Swiss\"][Score \"3 1\"] e2' > game; corridor play game", 80,
          24);
    see("Blue to move");
    press("s swiss Enter");
    see("Saved as swiss");
    output_of("! grep SCORE corridor/swiss.txt");
}

static void closing_the_window_keeps_the_game(void **state) {
    start_an_unsaved_game();
    stop(state);
    await("corridor check corridor/interrupted.txt | grep -x 'e2 e8'");
}

static void ctrl_c_stops_two_computers(void **state) {
    (void)state;
    start("corridor", 80, 24);
    see("New game");
    press("n 1 s");
    see(" 2\\. *[a-i][1-9]");
    press("C-c");
    assert_terminal_is_restored("exit status 130");
    output_of("corridor check corridor/interrupted.txt");
}

static void a_window_that_is_too_small_is_reported_until_it_grows(void **state) {
    (void)state;
    start("corridor", 79, 24);
    see("too small");
    output_of(TMUX "resize-window -x 80 -y 24");
    see("New game");
    output_of(TMUX "resize-window -x 40 -y 10");
    see("It is 40 x 10");
    press("C-c");
    see("exit status 130");
}

static void a_terminal_without_colour_serves_and_a_dumb_one_is_refused(void **state) {
    (void)state;
    start("TERM=vt100 corridor; TERM=dumb corridor", 80, 24);
    see("New game");
    press("q");
    see("check the TERM variable");
    see("exit status 1");
}

static void the_small_games_play_too(void **state) {
    (void)state;
    start("for game in animal-shogi line; do corridor --game $game play /dev/null; done", 80, 24);
    see("Red to move");
    press("b2b3 Enter");
    see(" 1\\. *b2b3  *[a-c][1-4]");
    press("q y q");
    see("O to move");
    press("b3 Enter");
    see(" 1\\. *B3  *[A-F][1-6]");
}

static void the_title_leads_to_the_other_games_and_back(void **state) {
    (void)state;
    start("corridor", 80, 24);
    see("Corridor [0-9]");
    press("g");
    see("A *Animal Shogi");
    press("a");
    see("Kitao");
    press("g");
    see("Q *Quoridor");
    press("Enter");
    see("Marchesi");
    press("q");
    see("exit status 0");
    output_of("cmp before after");
}

static void a_game_that_is_not_installed_leaves_the_title_working(void **state) {
    (void)state;
    start("cp \"$TOP/build/corridor\" alone; ./alone", 80, 24);
    see("More games");
    press("g f");
    see("not on this disk");
    press("q");
    see("exit status 0");
    output_of("cmp before after");
}

static void analyse_shows_its_progress_on_a_terminal(void **state) {
    (void)state;
    start("read go; echo e2 e8 | corridor analyse --level 1 -", 80, 24);
    output_of(TMUX "pipe-pane 'cat > sent'");
    press("Enter");
    await("grep -q 'analysing move 2 of 2' sent");
    see("exit status 0");
    assert_int_equal(run(SCREEN " | grep analysing"), 1);
}

#define TERMINAL_TEST(name) cmocka_unit_test_teardown(name, stop)

int test_terminal(void) {
    const struct CMUnitTest terminal[] = {
        TERMINAL_TEST(two_people_play_a_game_to_its_end_and_quit),
        TERMINAL_TEST(the_cursor_keys_aim_a_wall_and_the_computer_answers),
        TERMINAL_TEST(a_name_keeps_its_capitals_and_a_foreign_letter_is_refused),
        TERMINAL_TEST(a_save_is_a_record_and_loads_again),
        TERMINAL_TEST(the_players_own_files_load_and_are_replaced_without_a_draft),
        TERMINAL_TEST(a_book_plays_with_the_words_that_were_proved),
        TERMINAL_TEST(ctrl_c_restores_the_terminal_and_keeps_the_game),
        TERMINAL_TEST(ctrl_c_in_a_replay_keeps_every_move_and_an_earlier_game),
        TERMINAL_TEST(only_a_save_brings_a_score),
        TERMINAL_TEST(closing_the_window_keeps_the_game),
        TERMINAL_TEST(ctrl_c_stops_two_computers),
        TERMINAL_TEST(a_window_that_is_too_small_is_reported_until_it_grows),
        TERMINAL_TEST(a_terminal_without_colour_serves_and_a_dumb_one_is_refused),
        TERMINAL_TEST(the_small_games_play_too),
        TERMINAL_TEST(the_title_leads_to_the_other_games_and_back),
        TERMINAL_TEST(a_game_that_is_not_installed_leaves_the_title_working),
        TERMINAL_TEST(analyse_shows_its_progress_on_a_terminal),
    };

    return cmocka_run_group_tests(terminal, NULL, NULL);
}
