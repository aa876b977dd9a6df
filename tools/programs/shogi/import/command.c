/* import. */
#include <limits.h>
#include <stdlib.h>

#include "record/tag.h"
#include "shogi/commands.h"
#include "shogi/import/shelf.h"

static int import(const Arguments *arguments) {
    Shelf shelf = {.out = stdout, .effort = read_search_options(arguments)};
    bool has_read_all = true;

    write_tag(stdout, "Game", "Shogi");
    for (char *const *path = arguments->operands; *path; ++path) {
        Problem problem;
        Text text;

        shelf.path = *path;
        if (text_read_collection(&text, *path, &problem)) {
            has_read_all &= shelve_text(&shelf, &text);
            text_free(&text);
        } else {
            complain_of(*path, &problem);
            has_read_all = false;
        }
    }
    fflush(stdout);
    if (shelf.failures) {
        fail(EXIT_BAD_INPUT, "%u of %u problems left out", shelf.failures, shelf.entries);
    }
    return has_read_all ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command import_command = {
    "import",
    "FILE...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Make a book of KIF, KI2 or CSA files, lines of SFEN or collectors' books.",
    .details = "Titles and credits are kept, and a problem that comes with no solution is solved.\n"
               "A bad entry is reported by its number and left out; the rest are written.",
    .options = {&effort_option, &memory_option},
    .run = import,
};
