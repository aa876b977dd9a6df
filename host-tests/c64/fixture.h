/* What the emulator's tests share: cmocka, and a disk of their own in a temporary folder. */
#ifndef EMULATOR_FIXTURE_H
#define EMULATOR_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "player.h"

/* Jumps straight on, back and sideways; diagonally at a wall; and diagonally at the edge, to win.
 */
#define GAME_OF_JUMPS                                                                              \
    "e2 e8 e3 e7 e4 e6 e5 e4 e3 e4h d4 c4 d5 c5 d6 c6 d7 c7 d8 c8 a1h c9 c8 h1v d9"

/* A test that starts with a fresh copy of the shipped disk, and ends with VICE gone. */
#define EMULATOR_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_open, fixture_close)
int fixture_open(void **state);
int fixture_close(void **state);
extern unsigned tests_begun;

/* The copy. Commands know it as $DISK, and its folder as $WORK. */
extern char disk_path[];

/* Runs a shell command, which must succeed, and returns its output until the next call. */
const char *shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Starts the packed file, with the copy in drive 8. */
void switch_on(void);

/* These type the commands, and leave the outcome on the screen. */
void save_as(const char *name);
void load_game(const char *name);

/* The moves of a save on the copy, as the PC reads them. */
const char *saved_moves(const char *name);

/* Each file of tests, and how many failed. */
int run_game_tests(void);
int run_computer_tests(void);
int run_thinking_ahead_tests(void);
int run_save_tests(void);
int run_shell_tests(void);
int run_progress_tests(void);
int run_fault_tests(void);
int run_hardware_tests(void);
int run_keyboard_tests(void);
int run_slow_game_tests(void);
int run_slow_soak_tests(void);
int run_slow_hardware_tests(void);
int run_soak_tests(void);
int run_fast_loader_tests(void);
int run_slow_fast_loader_tests(void);
int run_commodore_tests(void);
int run_loading_tests(void);
int run_front_door_tests(void);
int run_slow_front_door_tests(void);

#endif
