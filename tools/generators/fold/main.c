/* fold FOLDER ZEROPAGE_BYTES EXTZP_BYTES OUTSIDE [+]FILE.asm...
 * Makes cc65's code smaller: dead loads go, the most used variables take that many bytes of the two
 * zero-page segments, and repeated runs of instructions become subroutines, which costs a little
 * speed. A file marked + is hot, and gets only what costs none. OUTSIDE is what the other objects
 * import. Writes FOLDER/N.s for the Nth file, and FOLDER/shared.s. */
#include <err.h>
#include <stdlib.h>

#include "fold/addresses.h"
#include "fold/branches.h"
#include "fold/flow.h"
#include "fold/listing.h"
#include "fold/runs.h"
#include "fold/skips.h"
#include "fold/tidy.h"
#include "fold/zero_page.h"

#define FIRST_FILE 5

int main(int count, char **arguments) {
    if (count <= FIRST_FILE) {
        errx(EXIT_FAILURE, "usage: fold FOLDER ZEROPAGE_BYTES EXTZP_BYTES OUTSIDE FILE.asm...");
    }
    size_t files = (size_t)count - FIRST_FILE;

    listing_append((Line){.text = ".autoimport on\n.include \"zeropage.inc\"", .file = ANY_FILE});
    for (size_t file = 0; file < files; ++file) {
        const char *path = arguments[FIRST_FILE + file];

        listing_read(path + (*path == '+'), file, *path == '+');
    }
    find_flows(arguments[4]);
    share_locals();
    remove_dead_loads();
    fill_zero_page("\"ZEROPAGE\"", strtoul(arguments[2], NULL, 10));
    fill_zero_page("\"EXTZP\"", strtoul(arguments[3], NULL, 10));
    join_skips();
    fold_runs();
    inline_addresses();
    shorten_jumps();
    listing_write(kept_text("%s/shared.s", arguments[1]), ANY_FILE);
    for (size_t file = 0; file < files; ++file) {
        listing_write(kept_text("%s/%zu.s", arguments[1], file + 1), file);
    }
    return EXIT_SUCCESS;
}
