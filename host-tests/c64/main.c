/* emulator [--slow] [PATTERN]: the shipped images, driven in VICE. */
#include <string.h>

#include "fixture.h"

int main(int count, char **words) {
    bool is_slow = count > 1 && strcmp(words[1], "--slow") == 0;
    if (count > 1 + is_slow) {
        cmocka_set_test_filter(words[1 + is_slow]);
    }
    int failures = 0;
    if (is_slow) {
        failures += run_slow_game_tests();
        failures += run_slow_hardware_tests();
        failures += run_slow_soak_tests();
        failures += run_slow_fast_loader_tests();
        failures += run_slow_front_door_tests();
    } else {
        failures += run_game_tests();
        failures += run_computer_tests();
        failures += run_thinking_ahead_tests();
        failures += run_soak_tests();
        failures += run_save_tests();
        failures += run_shell_tests();
        failures += run_progress_tests();
        failures += run_fault_tests();
        failures += run_hardware_tests();
        failures += run_loading_tests();
        failures += run_fast_loader_tests();
        failures += run_commodore_tests();
        failures += run_front_door_tests();
        failures += run_keyboard_tests();
    }
    if (!tests_begun) {
        print_error("No test has such a name.\n");
    }
    return failures != 0 || !tests_begun;
}
