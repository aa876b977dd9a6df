/* The progress file: what it keeps, and that no fault of the disk and no other program loses it. */
#include <stdio.h>
#include <string.h>

#include "cli/random.h"
#include "quoridor/engine/engine.h"
#include "shell/core/current.h"
#include "shell/core/ladder.h"
#include "shell/core/players.h"
#include "shell/core/progress.h"
#include "shell/fixture.h"

#define SAMPLE_PATH "host-tests/cases/saves/progress-1.txt"

static char sample[1024];

static void switch_off_and_on(void) {
    machine_stop();
    machine_start();
}

static void start_with(const char *path) {
    machine_stop();
    disk_format();
    disk_put_file(GAME_PROGRESS_FILE, path);
    snprintf(sample, sizeof sample, "%s", disk_text(GAME_PROGRESS_FILE));
    machine_start();
}

static void start_with_sample(void) {
    start_with(SAMPLE_PATH);
}

static void lift_handicap(void) {
    progress.options[2] = 0;
}

static void version_1_is_read_whole_and_kept_whole(void **state) {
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
    switch_off_and_on();
    assert_memory_equal(&progress, &expected, sizeof expected);
    assert_int_equal(disk_file_count(), 1);
    assert_int_equal(LADDER_LEVEL(ladder_best()), 2);
}

static void version_2_is_read_whole_and_written_back_the_same(void **state) {
    (void)state;
    start_with("host-tests/cases/saves/progress-2.txt");
    assert_int_equal(progress.wins[LEVEL_BOLD - 1], 1);
    assert_int_equal(progress.losses[LEVEL_BOLD - 1], 7);
    press("nms");
    assert_int_equal(record.level, LEVEL_BOLD);
    assert_string_not_equal(disk_text(GAME_PROGRESS_FILE), sample);
    press("pms");
    assert_string_equal(disk_text(GAME_PROGRESS_FILE), sample);
}

static void the_level_name_sound_and_a_loss_outlast_the_power(void **state) {
    (void)state;
    press("nlmnalice" RETURN "sxy");
    wait_frames(150);
    switch_off_and_on();
    press("ns");
    assert_int_equal(record.level, LEVEL_HASTY);
    assert_string_equal(player_name(0), "Alice");
    assert_true(sound_muted);
    assert_int_equal(progress.losses[LEVEL_HASTY - 1], 1);
}

static void a_full_file_keeps_every_byte(void **state) {
    (void)state;
    for (size_t at = 0; at < sizeof progress.puzzles; ++at) {
        progress.puzzles[at] = (uint8_t)(UINT8_MAX - at);
    }
    press("ns");
    const Progress before = progress;
    switch_off_and_on();
    assert_memory_equal(&progress, &before, sizeof before);
}

static void a_handicap_game_is_not_counted(void **state) {
    (void)state;
    progress.options[2] = 3;
    press("ns");
    assert_message("Off the ladder: uneven start in Options");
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

static void a_bad_disk_is_mentioned_once_and_memory_serves(void **state) {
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
        press("nlls");
        assert_int_equal(screen_shows("Progress is not being saved"), disk.broken != FILE_NO_DRIVE);
        press("qnms");
        assert_int_equal(record.level, LEVEL_DREAMY);
        assert_true(view.has_cursor);
        assert_in_range(sounds_played[SOUND_REFUSAL], 0, 1);
        press("qd");
        assert_true(screen_shows("until you switch off"));
    }
}

static void leaving_asks_first_if_progress_would_be_lost(void **state) {
    (void)state;
    disk.broken = FILE_NO_DRIVE;
    press("nsxyqg" RETURN);
    assert_message("Leave, and lose your unsaved progress?");
    press("n");
    assert_null(disk.program_wanted);
    disk.broken = FILE_OK;
    press("g" RETURN);
    assert_non_null(disk.program_wanted);
    switch_off_and_on();
    assert_int_equal(progress.losses[0], 1);
}

static void a_result_is_on_the_disk_before_it_is_announced(void **state) {
    bool is_cut = true;

    (void)state;
    for (unsigned step = 1; is_cut; ++step) {
        start_with_sample();
        lift_handicap();
        press("ns");
        disk.steps = 0;
        disk.power_cut_step = step;
        press("xy");
        is_cut = !machine_is_running();
        disk.power_cut_step = 0;
        assert_int_equal(screen_has_said("wins"), !is_cut);
        assert_int_equal(view.celebrations, !is_cut);
    }
    switch_off_and_on();
    assert_int_equal(progress.losses[2], 2);
}

static void a_file_with_a_wrong_digit_is_kept_read_and_told_of(void **state) {
    (void)state;
    disk_put_text(GAME_PROGRESS_FILE ".1", "an earlier one");
    disk_put_file(GAME_PROGRESS_FILE, "host-tests/cases/saves/damaged-progress.txt");
    snprintf(sample, sizeof sample, "%s", disk_text(GAME_PROGRESS_FILE));
    switch_off_and_on();
    assert_message("Damaged progress: now in corridor.you.2");
    assert_string_equal(disk_text(GAME_PROGRESS_FILE ".2"), sample);
    switch_off_and_on();
    assert_true(view.is_title && screen_shows("New game"));
    assert_memory_equal(progress.wins, ((uint8_t[]){13, 3}), 2);
    assert_string_equal(progress.names[1], "Bob");
}

static void a_damaged_file_on_a_full_disk_stays_to_be_read_again(void **state) {
    (void)state;
    disk_put_file(GAME_PROGRESS_FILE, "host-tests/cases/saves/damaged-progress.txt");
    disk.room = 20;
    for (int start = 0; start < 2; ++start) {
        switch_off_and_on();
        assert_message("The disk is full");
        assert_memory_equal(progress.wins, ((uint8_t[]){13, 3}), 2);
    }
    disk.room = SIZE_MAX;
    switch_off_and_on();
    assert_message("Damaged progress: now in corridor.you.1");
}

static void the_tenth_damaged_file_takes_the_place_of_the_ninth(void **state) {
    (void)state;
    for (int damaged = 1; damaged <= 10; ++damaged) {
        disk_put_text(GAME_PROGRESS_FILE, damaged < 10 ? "WINS 1" : "WINS 7");
        switch_off_and_on();
    }
    assert_string_equal(disk_text(GAME_PROGRESS_FILE ".9"), "WINS 7");
    switch_off_and_on();
    assert_int_equal(progress.wins[0], 7);
}

static void a_file_cut_anywhere_is_kept_and_read_up_to_the_cut(void **state) {
    (void)state;
    start_with_sample();
    for (size_t length = 0; length < strlen(sample) - strlen("\r\n"); ++length) {
        disk_format();
        disk_put(GAME_PROGRESS_FILE, sample, length);
        switch_off_and_on();
        assert_int_equal(strlen(disk_text(GAME_PROGRESS_FILE ".1")), length);
        switch_off_and_on();
        assert_true(progress.wins[0] == 12 || sample + length < strstr(sample, "LOSSES"));
        assert_true(progress.puzzles[2] == 5 || sample + length < strstr(sample, "NAMES"));
    }
}

static void damage_while_the_game_runs_loses_nothing(void **state) {
    (void)state;
    start_with_sample();
    lift_handicap();
    press("nsq");
    const Progress before = progress;
    disk_put(GAME_PROGRESS_FILE, sample, strlen("[PROGRESS \"1\"]\r\nLEVEL"));
    press("nsxy" RETURN);
    switch_off_and_on();
    --progress.losses[2];
    assert_memory_equal(&progress, &before, sizeof before);
}

static void a_disk_put_in_later_gains_the_new_results_and_keeps_its_own(void **state) {
    (void)state;
    start_with_sample();
    disk.broken = FILE_NO_DRIVE;
    switch_off_and_on();
    press("nnzo" RETURN "sxy");
    disk.broken = FILE_OK;
    press("nsxy");
    switch_off_and_on();
    assert_memory_equal(progress.losses, ((uint8_t[]){2, 255, 1}), 3);
    assert_int_equal(progress.wins[0], 12);
    assert_int_equal(progress.puzzles[2], 5);
    assert_int_equal(progress.level, 2);
    assert_string_equal(progress.names[0], "Zo");
}

static void lose_a_game_on(char *file, size_t size) {
    disk_format();
    if (*file) {
        disk_put_text(GAME_PROGRESS_FILE, file);
    }
    press("nsxyq");
    snprintf(file, size, "%s", disk_text(GAME_PROGRESS_FILE));
}

static void a_disk_that_comes_back_gains_the_results_made_while_it_was_out(void **state) {
    char first[1024] = "", second[1024] = "";

    (void)state;
    lose_a_game_on(first, sizeof first);
    switch_off_and_on();
    lose_a_game_on(first, sizeof first);
    lose_a_game_on(second, sizeof second);
    lose_a_game_on(second, sizeof second);
    lose_a_game_on(first, sizeof first);
    assert_int_equal(progress.losses[0], 5);
    switch_off_and_on();
    assert_int_equal(progress.losses[0], 5);
}

static void a_friends_disk_gains_only_the_new_results(void **state) {
    char friends[1024] = "", own[1024] = "";

    (void)state;
    lose_a_game_on(friends, sizeof friends);
    for (int game = 0; game < 4; ++game) {
        lose_a_game_on(own, sizeof own);
    }
    switch_off_and_on();
    lose_a_game_on(friends, sizeof friends);
    switch_off_and_on();
    assert_int_equal(progress.losses[0], 2);
}

/* All that one program has of the progress. */
typedef struct {
    Progress now, stored;
    bool is_in_memory_only;
} Memory;

static void run_as(const Memory *memory) {
    switch_off_and_on();
    progress = memory->now;
    progress_stored = memory->stored;
    progress_is_in_memory_only = memory->is_in_memory_only;
    sound_muted = progress.is_muted;
}

static uint8_t *solved_of(Progress *whole, uint8_t key) {
    uint8_t *entry = whole->puzzles;

    while (entry[0] && entry[0] != key) {
        entry += sizeof(Marks);
    }
    entry[0] = key;
    return entry + 2;
}

/* Makes one change in memory, and the same in `expected`. */
static void play_or_solve(Progress *expected, uint64_t *random) {
    const uint8_t level = (uint8_t)random_below(random, game_level_count);
    const uint8_t mark = (uint8_t)(1U << random_below(random, 8));

    switch (random_below(random, 4)) {
    case 0:
        ++progress.wins[level];
        ++expected->wins[level];
        break;
    case 1:
        ++progress.losses[level];
        ++expected->losses[level];
        break;
    case 2:
        progress_marks = (Marks){{(uint8_t)(level + 1)}, {mark}};
        progress_join_marks();
        *solved_of(expected, (uint8_t)(level + 1)) |= mark;
        break;
    default:
        expected->options[4] = progress.options[4] = (uint8_t)(progress.options[4] + 1);
    }
}

static void two_programs_that_die_in_any_order_lose_nothing_announced(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 12; ++seed) {
        Memory programs[2] = {0};
        Progress announced = {0};
        uint64_t random = seed;
        unsigned deaths = 0;

        disk_format();
        for (int turn = 0; turn < 40; ++turn) {
            Memory *memory = &programs[random_below(&random, 2)];
            Progress intended = announced;

            run_as(memory);
            play_or_solve(&intended, &random);
            disk.steps = 0;
            disk.power_cut_step = random_below(&random, 4) ? 0 : 1 + random_below(&random, 500);
            press("ns");
            disk.power_cut_step = 0;
            *memory = (Memory){progress, progress_stored, progress_is_in_memory_only};
            const bool has_died = !machine_is_running();

            switch_off_and_on();
            if (has_died) {
                ++deaths;
                *memory = (Memory){progress, progress_stored, false};
            } else {
                announced = intended;
                assert_true(progress.options[4] == announced.options[4] || deaths);
            }
            for (uint8_t level = 0; level < game_level_count; ++level) {
                const uint8_t solved = *solved_of(&announced, (uint8_t)(level + 1));

                assert_in_range(progress.wins[level], announced.wins[level],
                                announced.wins[level] + deaths);
                assert_in_range(progress.losses[level], announced.losses[level],
                                announced.losses[level] + deaths);
                assert_int_equal(*solved_of(&progress, (uint8_t)(level + 1)) & solved, solved);
            }
        }
        assert_true(deaths > 0);
    }
}

static void a_later_version_is_neither_read_nor_replaced(void **state) {
    static const char later[] = "[PROGRESS \"3\"]\nLEVEL 3\n# CHECK 48450\n";

    (void)state;
    disk_put_text(GAME_PROGRESS_FILE, later);
    switch_off_and_on();
    press("nls");
    assert_int_equal(record.level, LEVEL_HASTY);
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
        SHELL_TEST(version_1_is_read_whole_and_kept_whole),
        SHELL_TEST(version_2_is_read_whole_and_written_back_the_same),
        SHELL_TEST(the_level_name_sound_and_a_loss_outlast_the_power),
        SHELL_TEST(a_full_file_keeps_every_byte),
        SHELL_TEST(a_handicap_game_is_not_counted),
        SHELL_TEST(the_disk_rests_unless_something_has_changed),
        SHELL_TEST(a_bad_disk_is_mentioned_once_and_memory_serves),
        SHELL_TEST(leaving_asks_first_if_progress_would_be_lost),
        SHELL_TEST(a_result_is_on_the_disk_before_it_is_announced),
        SHELL_TEST(a_file_with_a_wrong_digit_is_kept_read_and_told_of),
        SHELL_TEST(a_file_cut_anywhere_is_kept_and_read_up_to_the_cut),
        SHELL_TEST(damage_while_the_game_runs_loses_nothing),
        SHELL_TEST(a_disk_put_in_later_gains_the_new_results_and_keeps_its_own),
        SHELL_TEST(a_disk_that_comes_back_gains_the_results_made_while_it_was_out),
        SHELL_TEST(a_friends_disk_gains_only_the_new_results),
        SHELL_TEST(a_damaged_file_on_a_full_disk_stays_to_be_read_again),
        SHELL_TEST(the_tenth_damaged_file_takes_the_place_of_the_ninth),
        SHELL_TEST(two_programs_that_die_in_any_order_lose_nothing_announced),
        SHELL_TEST(a_later_version_is_neither_read_nor_replaced),
        SHELL_TEST(a_power_cut_leaves_the_old_progress_or_the_new),
        SHELL_TEST(after_a_failed_write_the_next_change_is_stored),
    };

    return cmocka_run_group_tests_name("progress", tests, NULL, NULL);
}
