/* The progress file: what it keeps, and that no fault of the disk loses it or gets in the way. */
#include <stdio.h>
#include <string.h>

#include "shell/core/current.h"
#include "shell/core/players.h"
#include "shell/core/progress.h"
#include "shell/fixture.h"

#define SAMPLE_PATH "host-tests/cases/saves/progress-1.txt"

static char sample[1024];

static void switch_off_and_on(void) {
    machine_stop();
    machine_start();
}

static void start_with_sample(void) {
    machine_stop();
    disk_format();
    disk_put_file(GAME_PROGRESS_FILE, SAMPLE_PATH);
    snprintf(sample, sizeof sample, "%s", disk_text(GAME_PROGRESS_FILE));
    machine_start();
}

static void the_sample_is_read_whole_and_written_back_the_same(void **state) {
    static const Progress expected = {.level = 2,
                                      .is_muted = 1,
                                      .wins = {12, 3},
                                      .losses = {0, 255, 1},
                                      .options = {0, 0, 1},
                                      .puzzles = {17, 203, 5},
                                      .names = {"Alice", "Bob"}};

    (void)state;
    start_with_sample();
    assert_memory_equal(&progress, &expected, sizeof expected);
    assert_true(sound_muted);
    press("nms");
    assert_string_not_equal(disk_text(GAME_PROGRESS_FILE), sample);
    press("pms");
    assert_string_equal(disk_text(GAME_PROGRESS_FILE), sample);
    assert_int_equal(disk_file_count(), 1);
}

static void the_level_name_sound_and_a_loss_outlast_the_power(void **state) {
    (void)state;
    press("nlmnalice" RETURN "sxy");
    wait_frames(150);
    switch_off_and_on();
    press("ns");
    assert_int_equal(record.level, 2);
    assert_string_equal(player_name(0), "Alice");
    assert_true(sound_muted);
    assert_int_equal(progress.losses[1], 1);
}

static void a_full_file_keeps_every_byte(void **state) {
    (void)state;
    memset(progress.puzzles, UINT8_MAX, sizeof progress.puzzles);
    press("ns");
    const Progress before = progress;
    switch_off_and_on();
    assert_memory_equal(&progress, &before, sizeof before);
}

static void a_handicap_game_is_not_counted(void **state) {
    (void)state;
    press("ns");
    current_begin(" / / e1 e9 / 10 5 / 1");
    press("xy");
    wait_frames(150);
    assert_message("Blue wins by resignation");
    assert_int_equal(progress.losses[0], 0);
}

static void the_disk_rests_unless_something_has_changed(void **state) {
    (void)state;
    start_with_sample();
    disk.steps = 0;
    press("nmm2spsq");
    assert_true(view.is_title);
    assert_int_equal(disk.steps, 0);
}

static void a_bad_disk_is_not_mentioned_and_memory_serves(void **state) {
    static const DiskFaults faults[] = {{.broken = FILE_NO_DRIVE},
                                        {.broken = FILE_NO_DISK},
                                        {.is_protected = true, .room = SIZE_MAX},
                                        {.writes_zeros = true, .room = SIZE_MAX},
                                        {.room = 20}};

    (void)state;
    for (size_t fault = 0; fault < sizeof faults / sizeof *faults; ++fault) {
        disk_format();
        disk = faults[fault];
        switch_off_and_on();
        press("nllsqns");
        assert_int_equal(record.level, 3);
        assert_true(view.has_cursor);
        assert_int_equal(sounds_played[SOUND_REFUSAL], 0);
        press("qd");
        assert_true(screen_shows("until you switch off"));
    }
}

static void a_damaged_file_counts_as_none_and_is_replaced(void **state) {
    (void)state;
    start_with_sample();
    for (size_t length = 0; length < strlen(sample) - strlen("\r\n"); ++length) {
        disk_put(GAME_PROGRESS_FILE, sample, length);
        switch_off_and_on();
        assert_memory_equal(&progress, &(Progress){0}, sizeof progress);
    }
    press("nls");
    switch_off_and_on();
    assert_int_equal(progress.level, 1);
}

static void another_disks_file_is_never_replaced(void **state) {
    (void)state;
    start_with_sample();
    disk.broken = FILE_NO_DISK;
    switch_off_and_on();
    disk.broken = FILE_OK;
    press("nls");
    assert_string_equal(disk_text(GAME_PROGRESS_FILE), sample);
}

static void a_later_version_is_neither_read_nor_replaced(void **state) {
    static const char later[] = "[PROGRESS \"2\"]\nLEVEL 3\n# CHECK 22113\n";

    (void)state;
    disk_put_text(GAME_PROGRESS_FILE, later);
    switch_off_and_on();
    press("nls");
    assert_int_equal(record.level, 2);
    assert_string_equal(disk_text(GAME_PROGRESS_FILE), later);
}

/* At each step of a change of level from 3 to 4, in turn. */
static void a_power_cut_leaves_the_old_progress_or_the_new(void **state) {
    bool is_cut = true;

    (void)state;
    for (unsigned step = 1; is_cut; ++step) {
        start_with_sample();
        disk.steps = 0;
        disk.power_cut_step = step;
        press("nls");
        is_cut = !machine_is_running();
        disk.power_cut_step = 0;
        switch_off_and_on();
        assert_in_range(progress.level, is_cut ? 2 : 3, 3);
        assert_int_equal(progress.wins[0], 12);
        press("nms");
        switch_off_and_on();
        assert_false(sound_muted);
        assert_int_equal(progress.wins[0], 12);
    }
}

static void after_a_failed_write_the_next_change_is_stored(void **state) {
    bool has_failed = true;

    (void)state;
    for (unsigned step = 1; has_failed; ++step) {
        start_with_sample();
        disk.steps = 0;
        disk.failing_step = step;
        press("nls");
        has_failed = disk.steps >= step;
        disk.failing_step = 0;
        press("pms");
        switch_off_and_on();
        assert_int_equal(progress.level, 3);
        assert_int_equal(progress.wins[0], 12);
    }
}

int run_progress_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_sample_is_read_whole_and_written_back_the_same),
        SHELL_TEST(the_level_name_sound_and_a_loss_outlast_the_power),
        SHELL_TEST(a_full_file_keeps_every_byte),
        SHELL_TEST(a_handicap_game_is_not_counted),
        SHELL_TEST(the_disk_rests_unless_something_has_changed),
        SHELL_TEST(a_bad_disk_is_not_mentioned_and_memory_serves),
        SHELL_TEST(a_damaged_file_counts_as_none_and_is_replaced),
        SHELL_TEST(another_disks_file_is_never_replaced),
        SHELL_TEST(a_later_version_is_neither_read_nor_replaced),
        SHELL_TEST(a_power_cut_leaves_the_old_progress_or_the_new),
        SHELL_TEST(after_a_failed_write_the_next_change_is_stored),
    };

    return cmocka_run_group_tests_name("progress", tests, NULL, NULL);
}
