#include "fixture.h"

int main(void) {
    return (run_board_tests() + run_cursor_tests() + run_coach_tests() + run_newcomer_tests() +
            run_page_tests() + run_legibility_tests()) != 0;
}
