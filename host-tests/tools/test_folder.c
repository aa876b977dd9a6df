/* The terminal's folder of saves, as two games use it at once and as people fill it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#include "shell/core/keys.h"
#include "shell/core/progress.h"
#include "shell/save/safe_look.h"
#include "shell/shell.h"
#include "terminal/built_in.h"
#include "terminal/folder.h"

#define SAVES_EACH 100

const BuiltInFile built_in_files[] = {{NULL, NULL}};

/* What the progress asks of a game and a machine. */
static uint8_t scratch[GAME_SCRATCH_SIZE];
uint8_t *const game_scratch = scratch;
const uint8_t game_level_count = 2;

const char *game_format_move(GameMove move) {
    (void)move;
    abort();
}

void key_pause_for(uint16_t frames) {
    (void)frames;
    abort(); /* there is no fault to tell of */
}

static int make_folder(void **state) {
    char place[] = "/tmp/corridor-folder-XXXXXX";

    (void)state;
    if (!mkdtemp(place) || setenv("XDG_DATA_HOME", place, 1) != 0) {
        return -1;
    }
    folder_make();
    shell_replace_file = terminal_file_replace;
    shell_lock_files = folder_lock;
    return chdir(folder_path());
}

static int remove_folder(void **state) {
    (void)state;
    return chdir("/") || system("rm -r \"$XDG_DATA_HOME\"");
}

static void put_moves(void) {
    safe_put("e2 e8\n");
}

static bool save(const char *name) {
    return safe_look(name) == FILE_OK && safe_write(put_moves) == FILE_OK;
}

static void two_games_that_replace_one_save_never_leave_it_missing_or_cut(void **state) {
    int status;

    (void)state;
    assert_true(save("game"));
    for (int game = 0; game < 2; ++game) {
        if (fork() == 0) {
            int saves = 0;

            while (saves < SAVES_EACH && save("game")) {
                ++saves;
            }
            _exit(saves != SAVES_EACH);
        }
    }
    for (int ended = 0; ended < 2;) {
        assert_true(safe_is_whole("game"));
        if (waitpid(-1, &status, WNOHANG) > 0) {
            assert_int_equal(status, 0);
            ++ended;
        }
    }
    assert_int_equal(system("[ \"$(ls -A)\" = game.txt ]"), 0);
}

static void two_games_that_win_at_once_lose_no_win(void **state) {
    int status;

    (void)state;
    for (int game = 0; game < 2; ++game) {
        if (fork() == 0) {
            for (int win = 0; win < SAVES_EACH; ++win) {
                ++progress.wins[0];
                progress_store();
            }
            _exit(progress_is_in_memory_only);
        }
    }
    for (int game = 0; game < 2; ++game) {
        assert_true(wait(&status) > 0 && status == 0);
    }
    progress_recall();
    assert_int_equal(progress.wins[0], 2 * SAVES_EACH);
}

static void every_file_is_listed_and_opens_under_a_name_of_its_own(void **state) {
    static const char *const files[][2] = {{"club final round 2.txt", "club f~round 2"},
                                           {"club friendly round 2.txt", "club f~rou~2"},
                                           {"game.txt", "game"},
                                           {"Game.TXT", "game~2"},
                                           {"table.csv", "table.csv"},
                                           {"partie-\u00E9.txt", "partie-e"},
                                           {"partie-\xE8.txt", "partie-"},
                                           {"tab\t.txt", "tab?"}};
    const size_t count = sizeof files / sizeof *files;
    size_t listed = 0;

    (void)state;
    assert_int_equal(system("mkdir old.txt && touch .hidden.txt"), 0);
    for (size_t i = 0; i < count; ++i) {
        FILE *file = fopen(files[i][0], "w");

        fputc((int)i, file);
        fclose(file);
    }
    for (file_open_directory(); file_next_name();) {
        ++listed;
    }
    assert_int_equal(file_close(), FILE_OK);
    assert_int_equal(listed, count);
    for (size_t i = 0; i < count; ++i) {
        file_open(files[i][1]);
        assert_int_equal(file_read(), i);
        file_close();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            two_games_that_replace_one_save_never_leave_it_missing_or_cut, make_folder,
            remove_folder),
        cmocka_unit_test_setup_teardown(two_games_that_win_at_once_lose_no_win, make_folder,
                                        remove_folder),
        cmocka_unit_test_setup_teardown(every_file_is_listed_and_opens_under_a_name_of_its_own,
                                        make_folder, remove_folder),
    };

    return cmocka_run_group_tests_name("The terminal's folder", tests, NULL, NULL);
}
