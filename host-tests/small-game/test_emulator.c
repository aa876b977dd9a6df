/* Both games on the shipped disk, in VICE. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "screen.h"
#include "small-game/testing.h"
#include "vice/c64.h"

#define PAUSE_FRAMES 45

#define DISK "build/tests/small-games.d64"

static const C64Setup shogi = {.program = "animal-shogi", .disk = DISK, .load = "animal shogi"};
static const C64Setup line = {.program = "line", .disk = DISK, .load = "line"};

void vice_fail(const char *format, ...) {
    va_list values;

    va_start(values, format);
    vfprintf(stderr, format, values); // NOLINT(clang-analyzer-valist.Uninitialized)
    va_end(values);
    fputc('\n', stderr);
    fail();
    abort();
}

/* The first line that a command prints. */
static const char *first_line_of(const char *command) {
    static char text[1024];
    FILE *pipe = popen(command, "r");

    assert_non_null(pipe);
    text[fread(text, 1, sizeof text - 1, pipe)] = '\0';
    assert_int_equal(pclose(pipe), 0);
    text[strcspn(text, "\n")] = '\0';
    return text;
}

static int copy_disk(void **state) {
    (void)state;
    return system("cp build/corridor.d64 " DISK);
}

static int switch_off(void **state) {
    (void)state;
    monitor_kill();
    return 0;
}

static void expect(const char *text) {
    if (!c64_shows(text)) {
        vice_fail("the screen lacks \"%s\":\n%s", text, c64_screen());
    }
}

/* The pause before a reply looks like a wait for a key. */
static void settle_past_pause(void) {
    c64_settle();
    c64_run_frames(PAUSE_FRAMES);
    c64_settle();
}

static void press(const char *keys, const char *expected) {
    c64_type(keys);
    settle_past_pause();
    expect(expected);
}

/* u, d, l, r and f are the stick and fire; n is fire with right. */
static void push(const char *moves, const char *expected) {
    static const char letters[] = "udlrfn";
    static const uint8_t lines[] = {STICK_UP,    STICK_DOWN, STICK_LEFT,
                                    STICK_RIGHT, STICK_FIRE, STICK_FIRE | STICK_RIGHT};

    for (; *moves; ++moves) {
        c64_nudge(lines[strchr(letters, *moves) - letters]);
        settle_past_pause();
    }
    expect(expected);
}

/* Picks a file from the disk's list, by counting the names above it. */
static void load(const char *name, const char *expected) {
    const char *screen;

    press("l", name);
    screen = c64_screen();
    for (long row = (strstr(screen, name) - screen) / (C64_COLUMNS + 1); --row;) {
        if (screen[row * (C64_COLUMNS + 1) + SCREEN_PANEL_LEFT + 1] != ' ') {
            c64_type(C64_DOWN);
        }
    }
    press("\n", expected);
}

/* The tiles and colours of some cells, boiled down to one number. */
static uint32_t look_at(unsigned left, unsigned top, unsigned width, unsigned height) {
    static C64Video video;
    uint32_t look = 0;

    c64_read_video(&video);
    for (unsigned cell = 0; cell < width * height; ++cell) {
        unsigned at = (top + cell / width) * C64_COLUMNS + left + cell % width;

        look = look * 4099 + video.cells[at] * 16U + video.colours[at] % 16;
    }
    return look;
}

static uint32_t shogi_square(const char *name) {
    return look_at(1 + 6U * (unsigned)(name[0] - 'a'), 1 + 5U * (unsigned)('4' - name[1]), 6, 5);
}

static uint32_t whole_board(void) {
    return look_at(0, 0, SCREEN_PANEL_LEFT, SCREEN_VIEW_ROWS);
}

static void two_people_play_animal_shogi_by_keys_and_joystick(void **state) {
    uint32_t opening, red_chick, red_lion, empty_hand;

    (void)state;
    c64_start(&shogi);
    press("?", "becomes a hen");
    press(" n2s", "Red to move");
    opening = whole_board();
    red_chick = shogi_square("b2");
    red_lion = shogi_square("b1");
    empty_hand = look_at(20, 12, 4, 9);
    press("b2a3\n", "a chick goes one step forward");
    press("\n", "put it back");
    press(C64_DELETE, "Your lion");
    assert_int_equal(whole_board(), opening);
    push("ufu", "b2b3 captures the chick");
    push("f", "Lion in danger");
    assert_int_equal(shogi_square("b3"), red_chick);
    assert_int_not_equal(look_at(20, 12, 4, 9), empty_hand);
    press("u", "Red to move");
    assert_int_equal(whole_board(), opening);
    press("yB4A3\nb3b4\n", "b3b4");
    assert_int_not_equal(shogi_square("b4"), red_chick);
    press("a4b4\n", "Red to move");
    push("rr", "Your chick");
    push("fl", "Your giraffe");
    push("uu", "C*c3");
    push("f", "Red plays C*c3");
    assert_int_equal(look_at(20, 12, 4, 9), empty_hand);
    press("c*b3\n", "Blue plays C*b3");
    push("fnn", "b1b2");
    push("f", "Red plays b1b2");
    assert_int_equal(shogi_square("b2"), red_lion);
    press("a3b2\n", "Blue wins");
    expect("Lion captured");
    press("sfarm\n", "Saved");
    press("r", "move 0 of 4");
    assert_int_equal(whole_board(), opening);
    monitor_quit();
    assert_string_equal(first_line_of("build/corridor-disk get " DISK " farm | "
                                      "build/corridor --game animal-shogi check -"),
                        "b2b3 b4a3 b3b4 a4b4 C*c3 C*b3 b1b2 a3b2");
}

static void line_refuses_that_save_by_name_and_plays_by_keys_and_joystick(void **state) {
    uint32_t opening;

    (void)state;
    c64_start(&line);
    load("farm", "That is a game of Animal Shogi");
    press("n2s", "O to move");
    opening = whole_board();
    press("g1\n", "no such row");
    press("A7\n", "no such column");
    push("f", "O plays C3");
    press("c3\n", "that square is taken");
    press("u", "O to move");
    assert_int_equal(whole_board(), opening);
    press("ya1\n", "X plays A1");
    push("fff", "O plays C5");
    push("ff", "O plays C6");
    press("a4\nc1\nf6\n", "X plays F6");
    push("l", "C1: that square is taken");
    push("rf", "O wins");
    press("sgrid\n", "Saved");
    monitor_quit();
}

static void animal_shogi_loads_its_own_save_and_not_lines(void **state) {
    (void)state;
    c64_start(
        &(C64Setup){.program = shogi.program, .disk = DISK, .file = "build/animal-shogi.prg"});
    load("grid", "That is a game of Line");
    load("farm", "Blue has won");
    monitor_quit();
}

static void quoridor_refuses_both(void **state) {
    (void)state;
    c64_start(&(C64Setup){.disk = DISK, .file = "build/corridor.prg"});
    load("grid", "That is a game of Line");
    load("farm", "That is a game of Animal Shogi");
    monitor_quit();
}

/* A person who plays as the PC's first level does. Each reply must be the PC's own too. */
static void play_the_computer(const char *game, const char *keys, unsigned level) {
    char file[PATH_MAX], command[2048], moves[1024] = "", said[40];
    unsigned seed;

    snprintf(file, sizeof file, "build/%s.prg", game);
    c64_start(&(C64Setup){.program = game, .file = file});
    press(keys, "to move");
    seed = c64_peek_word(c64_label("_thinking_seed"));
    for (unsigned ply = 0; c64_shows("to move") || ply % 2; ++ply) {
        const char *move;

        snprintf(command, sizeof command,
                 "echo '%s' | build/corridor-%s best --level %u --seed %u - 2> /dev/null || :",
                 moves, game, ply % 2 ? level : 1, seed);
        move = first_line_of(command);
        if (!*move) {
            break;
        }
        snprintf(moves + strlen(moves), sizeof moves - strlen(moves), "%s ", move);
        snprintf(said, sizeof said, ply % 2 ? "plays %s" : "%s\n", move);
        if (ply % 2 == 0) {
            press(said, move);
        } else if (c64_shows("to move")) {
            expect(said);
        }
    }
}

static void the_computer_wins_a_game_of_animal_shogi(void **state) {
    (void)state;
    play_the_computer("animal-shogi", "nllls", 3);
    expect("Blue wins");
}

/* The slowest position and seed that bench.sh knows, with the screen and the display running. */
static void the_top_level_answers_within_ten_seconds(void **state) {
    static const uint8_t seed[] = {63231 % 256, 63231 / 256};
    uint64_t cycles;

    (void)state;
    first_line_of("echo '[Red \"Computer\"] [Blue \"Person\"] [Level \"3\"] "
                  "[Position \"Lb1 G* G* E* E* C* C* / La3 / 1\"]' > " DISK ".txt && "
                  "c1541 " DISK " -write " DISK ".txt slowest,s");
    c64_start(&(C64Setup){.program = shogi.program,
                          .disk = DISK,
                          .file = "build/animal-shogi.prg",
                          .is_exact = true});
    load("slowest", "Paused");
    c64_write(c64_label("_thinking_seed"), seed, sizeof seed);
    c64_queue_key('\n');
    assert_true(c64_run_to(c64_label("_game_choose_move"), 50));
    cycles = c64_cycles();
    assert_true(c64_run_to(c64_label("_turn_play"), 1000));
    cycles = c64_cycles() - cycles;
    print_message("%.2f s on a PAL C64\n", (double)cycles / C64_PAL_HZ);
    assert_in_range(cycles, C64_PAL_HZ, 10 * C64_PAL_HZ);
}

static void the_computer_plays_a_game_of_line(void **state) {
    (void)state;
    play_the_computer("line", "nls", 2);
    expect("Board full");
}

static void four_in_a_row_is_chosen_explained_saved_and_lost(void **state) {
    uint32_t full_line_help;

    (void)state;
    c64_start(&(C64Setup){.program = line.program, .disk = DISK, .file = "build/line.prg"});
    press("?", "Fill a whole row");
    full_line_help = look_at(0, 7, C64_COLUMNS, 12);
    press(" ofs", "Four in a row");
    press("?", "Four of your marks");
    assert_int_not_equal(look_at(0, 7, C64_COLUMNS, 12), full_line_help);
    press(" a1\n", "X plays");
    press("squads\n", "Saved");
    press("o3s", "Fill a line");
    press("a4\n", "no such column (1 to 3)");
    load("quads", "Four in a row");
    press("a6\n", "X plays");
    press("f1\n", "X plays");
    press("f6\n", "X wins");
    monitor_quit();
}

static void only_beginner_warns_that_the_lion_can_be_taken(void **state) {
    (void)state;
    c64_start(&(C64Setup){.program = shogi.program, .file = "build/animal-shogi.prg"});
    press("nls", "Beginner");
    press("b1a2\n", "Blue plays");
    press("\n" C64_UP, "a2a3: your lion could be taken");
    press("\n", "Play it?");
    press("n", "Red to move");
    press("a2a3\ny", "Lion captured");
    press("nls", "Club");
    press("b1a2\n", "Blue plays");
    press("a2a3\n", "Lion captured");
}

static void a_newcomer_is_guided_to_a_win_and_then_meets_gentle(void **state) {
    uint32_t unmarked;

    (void)state;
    c64_start(&(C64Setup){.program = shogi.program, .file = "build/animal-shogi.prg"});
    push("f", "Take Blue's chick");
    push("ff", "in front of your lion");
    unmarked = shogi_square("a2");
    push("f", "in front of your lion");
    assert_int_equal(shogi_square("a2"), unmarked);
    push("lf", "in front of your lion");
    push("ff", "Take the elephant");
    push("ffff", "with your hen");
    push("ff", "You win!");
    push("ff", "Gentle level");
    press("b2b3\n", "Blue plays");
}

static void a_move_is_on_show_before_the_reply(void **state) {
    static const char *const games[][4] = {
        {"animal-shogi", "build/animal-shogi.prg", "b2b3\n", "Blue plays"},
        {"line", "build/line.prg", "c3\n", "X plays"}};
    uint64_t cycles;

    (void)state;
    for (size_t game = 0; game < sizeof games / sizeof *games; ++game) {
        c64_start(&(C64Setup){.program = games[game][0], .file = games[game][1]});
        press("ns", "to move");
        c64_type(games[game][2]);
        c64_wait_for(" plays ", 50);
        assert_false(c64_shows(games[game][3]));
        cycles = c64_cycles();
        c64_wait_for(games[game][3], 100);
        assert_in_range(c64_cycles() - cycles, C64_PAL_HZ / 2, 3 * C64_PAL_HZ / 2);
        monitor_kill();
    }
}

static void a_crown_on_the_top_rank_bounces_clear_of_the_border(void **state) {
    enum {
        CROWN_Y = 0xD001 + 2 * 4,
        FIRST_LINE = 50
    };

    (void)state;
    c64_start(&(C64Setup){.program = shogi.program, .file = "build/animal-shogi.prg"});
    press("nsxy", "Blue wins by resignation");
    c64_run_frames(30); /* it hops there first */
    for (int frame = 0; frame < 20; ++frame) {
        c64_run_frames(1);
        assert_in_range(c64_peek_chip(CROWN_Y), FIRST_LINE, FIRST_LINE + 16);
    }
}

/* The saves that the first tests make are what the next ones load. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(two_people_play_animal_shogi_by_keys_and_joystick, switch_off),
        cmocka_unit_test_teardown(line_refuses_that_save_by_name_and_plays_by_keys_and_joystick,
                                  switch_off),
        cmocka_unit_test_teardown(animal_shogi_loads_its_own_save_and_not_lines, switch_off),
        cmocka_unit_test_teardown(quoridor_refuses_both, switch_off),
        cmocka_unit_test_teardown(the_computer_wins_a_game_of_animal_shogi, switch_off),
        cmocka_unit_test_teardown(the_top_level_answers_within_ten_seconds, switch_off),
        cmocka_unit_test_teardown(the_computer_plays_a_game_of_line, switch_off),
        cmocka_unit_test_teardown(four_in_a_row_is_chosen_explained_saved_and_lost, switch_off),
        cmocka_unit_test_teardown(only_beginner_warns_that_the_lion_can_be_taken, switch_off),
        cmocka_unit_test_teardown(a_newcomer_is_guided_to_a_win_and_then_meets_gentle, switch_off),
        cmocka_unit_test_teardown(a_move_is_on_show_before_the_reply, switch_off),
        cmocka_unit_test_teardown(a_crown_on_the_top_rank_bounces_clear_of_the_border, switch_off),
    };

    return cmocka_run_group_tests_name("The small games in VICE", tests, copy_disk, NULL);
}
