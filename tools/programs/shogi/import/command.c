/* import. */
#include <limits.h>
#include <stdlib.h>

#include "record/tag.h"
#include "shogi/commands.h"
#include "shogi/import/entry.h"

static int import(const Arguments *arguments) {
    Shelf shelf = {.out = stdout, .effort = read_search_options(arguments)};
    bool has_read_all = true;

    write_tag(stdout, "Game", "Shogi");
    for (char *const *path = arguments->operands; *path; ++path) {
        unsigned before = shelf.entries;
        ImportFile source;

        if (source_open(&source, *path)) {
            if (is_kif(&source)) {
                read_kif(&source, &shelf);
            } else if (is_collection(&source)) {
                read_collection(&source, &shelf);
            } else {
                read_sfen_lines(&source, &shelf);
            }
            source_close(&source);
            if (shelf.entries == before) {
                complain_of(*path, &(Problem){0, "it holds no problem"});
            }
        }
        has_read_all &= shelf.entries > before;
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
    .summary = "Make a book of KIF files, lines of SFEN or collectors' books.",
    .details = "Titles and credits are kept, and a problem that comes with no solution is solved.\n"
               "A bad entry is reported by its number and left out; the rest are written.",
    .options = {&effort_option, &memory_option},
    .run = import,
};
