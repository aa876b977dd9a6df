/* What the shell's tests share. They play Quoridor on the scripted platform. */
#ifndef SHELL_FIXTURE_H
#define SHELL_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "platform.h"
#include "scripted/plain_view.h"
#include "scripted/scripted.h"
#include "shell/core/record.h"

/* Red wins with the next move, e9. */
#define RED_NEARLY_HOME "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3"

/* Each test starts on the title, with an empty disk. */
#define SHELL_TEST(test) cmocka_unit_test_setup_teardown(test, switch_on, switch_off)
int switch_on(void **state);
int switch_off(void **state);

#define assert_message(text) assert_string_equal(MESSAGE_LINE, text)

/* The moves made so far, which the board must also be showing. */
#define assert_moves(text) assert_string_equal(moves_made(), text)
const char *moves_made(void);

void start_two_people(void);
void start_against_beginner(void);

/* Types each move and Return. */
void type_moves(const char *moves);

/* Loads a file by walking down the disk's list, agreeing to discard any game. */
void load(const char *name);
void load_text(const char *text);

/* Puts a file of the project on the disk. */
void disk_put_file(const char *name, const char *path);

/* Stepping to and fro for `plies` moves, a multiple of 4. */
const char *shuffling_moves(unsigned plies);

int run_play_tests(void);
int run_players_tests(void);
int run_progress_tests(void);
int run_computer_tests(void);
int run_history_tests(void);
int run_save_tests(void);
int run_load_tests(void);
int run_reader_tests(void);
int run_puzzle_tests(void);
int run_guide_tests(void);
int run_random_key_tests(void);

#endif
