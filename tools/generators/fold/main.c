/* fold FOLDER FILE.asm...
 * Makes cc65's code smaller, and a little slower, by giving repeated runs of instructions a
 * subroutine. Writes FOLDER/N.s for the Nth file, and FOLDER/shared.s. */
#include <err.h>
#include <stdlib.h>

#include "fold/listing.h"
#include "fold/runs.h"

int main(int count, char **arguments) {
    if (count < 3) {
        errx(EXIT_FAILURE, "usage: fold FOLDER FILE.asm...");
    }
    size_t files = (size_t)count - 2;

    listing_append((Line){.text = ".autoimport on\n.include \"zeropage.inc\"", .file = ANY_FILE});
    for (size_t file = 1; file <= files; ++file) {
        listing_read(arguments[file + 1], file);
    }
    fold_runs();
    listing_write(kept_text("%s/shared.s", arguments[1]), ANY_FILE);
    for (size_t file = 1; file <= files; ++file) {
        listing_write(kept_text("%s/%zu.s", arguments[1], file), file);
    }
    return EXIT_SUCCESS;
}
