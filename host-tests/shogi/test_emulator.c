/* The program on the shipped disk, in VICE. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shogi/fixture.h"
#include "vice/c64.h"

#define DISK       "build/tests/shogi.d64"
#define OWN_BOOK   "build/tests/shogi.book.txt"
#define PATIENCE   6000 /* frames */
#define READ_LIMIT 4500

static const C64Setup from_disk = {.program = "shogi", .disk = DISK};

/* A gift, and a promotion that must be declined. */
static const char own_book[] =
    "[Game \"Shogi\"]\n[Chapter \"Mine\"]\n"
    "[Puzzle \"1\"]\n[Position \"7lk/7p1/9/7G1/9/9/9/9/9 b RP\"]\n[Author \"Ann\"]\n"
    "[Solution \"P*1b 1a1b R*1c\"]\n"
    "[Puzzle \"2\"]\n[Position \"8s/6S1k/6g2/7+R1/9/9/9/9/9 b -\"]\n[Solution \"3b2a\"]\n";

static int switch_off(void **state) {
    (void)state;
    monitor_kill();
    return 0;
}

static int copy_disk(void **state) {
    (void)state;
    return system("cp build/corridor.d64 " DISK);
}

static void press(const char *keys, const char *expected) {
    c64_type(keys);
    c64_wait_for(expected, PATIENCE);
    c64_settle();
}

static void push(uint8_t lines, const char *expected) {
    c64_nudge(lines);
    c64_wait_for(expected, PATIENCE);
    c64_settle();
}

static void open_own_book(void) {
    FILE *file = fopen(OWN_BOOK, "w");

    assert_non_null(file);
    fputs(own_book, file);
    fclose(file);
    assert_int_equal(system("build/corridor-disk put --replace " DISK " " OWN_BOOK), 0);
    c64_start(&from_disk);
    press("p", "Mine");
    press("\n", "No. 1. Mate in 3. By Ann");
}

/* The top left cell of a square. */
static unsigned cell_of(unsigned file, unsigned rank) {
    return 2 * rank * C64_COLUMNS + 18 - 2 * file;
}

static void a_problem_is_missed_hinted_and_solved_by_typing(void **state) {
    (void)state;
    open_own_book();
    press("*r5e\n", "not a check");
    press("*p1a\n", "drop on an empty square");
    press("*r1b\n", "R*1b misses");
    press("\n", "1a1b escapes");
    press("t", "No hint");
    press("\n", "T:hint");
    press("t", "No hint");
    press("u", "No. 1");
    press("t", "Give up the pawn");
    c64_type("*p12");
    c64_queue_key('\n');
    c64_wait_for("Sente plays P*1b", PATIENCE);
    press("", "Gote plays 1a1b");
    press("2d1c\n", "2d1c misses");
    press("u", "Taken back");
    press("*r1i\n", "Solved. To block is futile");
    press("q", "solved 1 of 2");
}

static void the_joystick_lifts_a_piece_and_chooses_its_promotion(void **state) {
    C64Video before, after;

    (void)state;
    open_own_book();
    press("n", "No. 2");
    c64_read_video(&before);
    push(STICK_FIRE | STICK_RIGHT, "Your silver");
    push(STICK_DOWN, "Gote's gold");
    push(STICK_FIRE, "First pick up a piece");
    push(STICK_UP, "Your silver");
    push(STICK_FIRE, "lamps give check");
    c64_read_video(&after);
    /* 2a is a check, 4a only a move, and 4b out of reach. */
    assert_int_not_equal(after.cells[cell_of(2, 1)], before.cells[cell_of(2, 1)]);
    assert_int_not_equal(after.cells[cell_of(4, 1)], before.cells[cell_of(4, 1)]);
    assert_int_not_equal(after.cells[cell_of(4, 1)], after.cells[cell_of(2, 1)]);
    assert_int_equal(after.cells[cell_of(4, 2)], before.cells[cell_of(4, 2)]);
    push(STICK_FIRE | STICK_RIGHT, "Square 2a: check from here");
    assert_true(c64_shows("Fire:put"));
    /* On 2a only the silver checks, and on 2c a gold does too. */
    push(STICK_DOWN, "Square 2b");
    assert_false(c64_shows("check from here"));
    push(STICK_DOWN, "Square 2c: check from here");
    push(STICK_FIRE, "Promote?");
    push(STICK_FIRE, "3b2c+ misses");
    press("u", "No. 2");
    press(" \n \n", "Solved");
}

static void help_and_the_other_style_leave_the_problem_as_it_was(void **state) {
    C64Video before, after;

    (void)state;
    open_own_book();
    c64_read_video(&before);
    /* A rank's letter stands clear of file 1: the cell between is as blank as the screen's first.
     */
    assert_int_equal(before.cells[cell_of(1, 1) + 2], before.cells[0]);
    assert_int_not_equal(before.cells[cell_of(1, 1) + 3], before.cells[0]);
    press("h", "The task");
    press("\n\n\n\n\n\n\n", "Page 8 of 19: the knight");
    c64_read_video(&after);
    assert_int_not_equal(after.cells[cell_of(4, 3)], after.cells[cell_of(5, 3)]);
    press("km", "Gote holds");
    c64_read_video(&after);
    for (unsigned square = 0; square < 81; ++square) {
        unsigned cell = cell_of(square / 9 + 1, square % 9 + 1);

        assert_int_equal(after.cells[cell], before.cells[cell]);
    }
    assert_memory_not_equal(after.tiles, before.tiles, sizeof before.tiles);
    press("*p1b\n", "Gote plays 1a1b");
}

static void a_position_is_set_up_solved_and_stopped(void **state) {
    (void)state;
    c64_start(&from_disk);
    press("sv", "Not solved: the defender has no king");
    press(C64_UP "ll" C64_DOWN "pp" C64_DOWN C64_DOWN "g" C64_RIGHT C64_UP C64_UP C64_UP "kv",
          "There is no mate");
    press(C64_RIGHT "rpv", "Mate in 3, from P*1b");
    press("\n\n\n", "R*1c: mate");
    press("\n", "V:solve");
    press("c", "Clear the board");
    press("\nv", "Mate in 3, from P*1b");
    press(C64_STOP, "V:solve");
    c64_type("cyrb" C64_LEFT C64_LEFT C64_LEFT C64_LEFT C64_LEFT C64_DOWN C64_DOWN C64_DOWN "kv");
    c64_wait_for("mate in 5", PATIENCE);
    press("\n", "Stopped");
}

static void no_action_reads_much_and_progress_is_kept(void **state) {
    C64Video before, after;

    (void)state;
    c64_start(&from_disk);
    c64_settle();
    c64_bytes_read();
    press("p", "of 100");
    assert_in_range(c64_bytes_read(), 1, READ_LIMIT);
    press(C64_UP C64_UP "\n", "No. 91. Mate in 7");
    assert_in_range(c64_bytes_read(), 1, READ_LIMIT);
    press("\nk", "T:hint");
    c64_read_video(&before);
    monitor_kill();
    c64_start(&from_disk);
    c64_settle();
    c64_read_video(&after);
    assert_memory_equal(after.tiles, before.tiles, sizeof before.tiles);
}

static void every_problem_of_the_book_is_solved(void **state) {
    FILE *book = fopen("disk/shogi.book.txt", "r");
    char line[300], value[300];

    (void)state;
    assert_non_null(book);
    c64_start(&from_disk);
    press("p", "of 100");
    while (fgets(line, sizeof line, book)) {
        if (sscanf(line, "[Chapter \"%299[^\"]", value) == 1) {
            press("\n", "to the puzzle");
            press("\n", "T:hint");
        } else if (sscanf(line, "[Solution \"%299[^\"]", value) == 1) {
            for (char *move = strtok(value, " "); move; move = strtok(NULL, " ")) {
                const char *reply = strtok(NULL, " ");
                char keys[16], expected[32];

                /* A drop is typed from its star, since its letter may be a command. */
                snprintf(keys, sizeof keys, "%.5s\n", move);
                if (move[1] == '*') {
                    keys[0] = '*';
                    keys[1] = (char)tolower(move[0]);
                }
                snprintf(expected, sizeof expected, "Gote plays %s", reply ? reply : "");
                press(keys, reply ? expected : "Solved");
            }
            c64_type("n");
            c64_settle();
        }
    }
    fclose(book);
    assert_true(c64_shows("solved 100 of 100"));
}

#define IN_VICE(test) cmocka_unit_test_setup_teardown(test, copy_disk, switch_off)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        IN_VICE(a_problem_is_missed_hinted_and_solved_by_typing),
        IN_VICE(the_joystick_lifts_a_piece_and_chooses_its_promotion),
        IN_VICE(help_and_the_other_style_leave_the_problem_as_it_was),
        IN_VICE(a_position_is_set_up_solved_and_stopped),
        IN_VICE(no_action_reads_much_and_progress_is_kept)};
    const struct CMUnitTest slow_tests[] = {IN_VICE(every_problem_of_the_book_is_solved)};

    if (argc > 1 && strcmp(argv[1], "--slow") == 0) {
        return cmocka_run_group_tests(slow_tests, NULL, NULL);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
