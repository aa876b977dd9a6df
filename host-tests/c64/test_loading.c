/* How much each action reads from the disk, which is how long a 1541 makes the player wait. */
#include <stdlib.h>

#include "fixture.h"

enum {
    MOST_BYTES = 5000,
    STATUS_BYTES = 100 /* the drive's messages around a file */
};

static void start_counting(void) {
    switch_on();
    c64_settle();
    c64_bytes_read();
}

static uint32_t bytes_for(const char *action, const char *keys) {
    press(keys);
    uint32_t bytes = c64_bytes_read();
    print_message("%s: %u bytes\n", action, bytes);
    assert_in_range(bytes, 0, MOST_BYTES);
    return bytes;
}

static void expect_no_reading(const char *keys, const char *text) {
    press(keys);
    expect_text(text);
    assert_int_equal(c64_bytes_read(), 0);
}

static void expect_title_at_once(const char *keys) {
    expect_no_reading(keys, "More games");
}

static void help_says_that_it_is_loading_and_comes_by_load(void **state) {
    (void)state;
    uint32_t size = (uint32_t)strtoul(shell("wc -c < build/c64/corridor/mode.help"), NULL, 10);
    start_counting();
    c64_queue_key('?');
    run_to("load_program_file");
    expect_text("Loading");
    run_to("name_program_file");
    assert_in_range(bytes_for("Help", ""), size - 2, size + STATUS_BYTES);
    expect_text("page 1");
    expect_title_at_once(C64_STOP);
}

/* Other ROMs take a shorter way round LOAD, which one file can be fetched by under this one too. */
static void load_needs_none_of_the_mending_for_open_roms(void **state) {
    (void)state;
    switch_on();
    c64_write(c64_label("open_roms"), &(uint8_t){0}, 1);
    press("?");
    expect_text("page 1");
}

static void what_is_still_in_memory_is_not_read_again(void **state) {
    (void)state;
    start_counting();
    start_game(TWO_PEOPLE, 1);
    c64_bytes_read();
    assert_true(bytes_for("Options", "o") > 0);
    expect_no_reading(C64_STOP "o", "First move");
    expect_no_reading(C64_STOP "e2\n", "e2");
    expect_title_at_once("qy");
}

static void the_puzzles_come_a_chapter_at_a_time(void **state) {
    (void)state;
    unsigned long chapters = strtoul(shell("grep -c '^.Chapter' disk/puzzles.txt"), NULL, 10);
    start_counting();
    assert_true(bytes_for("Puzzles", "z") > 0);
    assert_true(chapters > 1);
    for (unsigned long chapter = 0; chapter < chapters; ++chapter) {
        assert_true(bytes_for("A chapter", "\n") > 0);
        expect_text("No. ");
        press("q" C64_DOWN);
    }
    bytes_for("Leaving the puzzles", C64_STOP);
    start_game(TWO_PEOPLE, 1);
    c64_bytes_read();
    expect_no_reading("e2\n", "e2");
    save_as("after");
    expect_text("Saved as");
}

static void a_sample_game_and_its_review_are_short_waits(void **state) {
    (void)state;
    start_counting();
    bytes_for("The list of saves", "l");
    pick_by_joystick("master game");
    bytes_for("A saved game", "");
    assert_true(bytes_for("The review", "rj") > 0);
}

int run_loading_tests(void) {
    const struct CMUnitTest loading[] = {
        EMULATOR_TEST(help_says_that_it_is_loading_and_comes_by_load),
        EMULATOR_TEST(load_needs_none_of_the_mending_for_open_roms),
        EMULATOR_TEST(what_is_still_in_memory_is_not_read_again),
        EMULATOR_TEST(the_puzzles_come_a_chapter_at_a_time),
        EMULATOR_TEST(a_sample_game_and_its_review_are_short_waits),
    };
    return cmocka_run_group_tests(loading, NULL, NULL);
}
