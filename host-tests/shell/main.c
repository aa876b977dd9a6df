#include "shell/fixture.h"

int main(void) {
    return (run_play_tests() + run_players_tests() + run_progress_tests() + run_computer_tests() +
            run_history_tests() + run_save_tests() + run_load_tests() + run_reader_tests() +
            run_puzzle_tests() + run_guide_tests() + run_random_key_tests()) != 0;
}
