/* Composes the book of mate problems (docs/shogi.md). */
#include <stdlib.h>

#include "cli/command.h"
#include "cli/progress.h"
#include "shogi-composer/breed.h"
#include "shogi-composer/chapters.h"

static const Option positions_option = {"positions", "N", "how many to try (default 600000)"};
static const Option chapter_option = {"chapter", "1-10", "problems in a chapter (default 10)"};
static const Option seed_option = {"seed", "N", "the same seed gives the same book (default 1)"};

static int compose(const Arguments *arguments) {
    uint32_t positions = option_number(arguments, &positions_option, 1, UINT32_MAX, 600000);
    uint32_t chapter_size = option_number(arguments, &chapter_option, 1, 10, 10);
    uint64_t state = option_number(arguments, &seed_option, 0, UINT32_MAX, 1);

    for (uint32_t tried = 0; tried < positions; ++tried) {
        if (tried % 1000 == 0) {
            progress_show("position %u of %u", tried, positions);
        }
        breed(&state);
    }
    progress_clear();
    write_book(chapter_size);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    static const Command command = {
        .operands = "",
        .summary = "Compose a book of shogi mate problems.",
        .options = {&positions_option, &chapter_option, &seed_option},
        .run = compose,
    };

    program_name = "shogi-composer";
    return run_command(&command, argc, argv);
}
