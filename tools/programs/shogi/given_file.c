#include "shogi/given_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shell/core/record.h"
#include "shogi/commands.h"
#include "shogi/import/shelf.h"
#include "shogi/import/source.h"
#include "shogi/rules/legality.h"

static Text read_text(const char *path) {
    Problem problem;
    Text text;

    if (!text_read_collection(&text, path, &problem)) {
        fail_with(path, &problem);
    }
    return text;
}

static bool has_tag(const Text *text, const char *name) {
    for (const char *at = text->plain; (at = strchr(at, '[')); ++at) {
        if (strncasecmp(at + 1 + strspn(at + 1, " "), name, strlen(name)) == 0) {
            return true;
        }
    }
    return false;
}

/* A shelf in memory. */
static char *tags;
static size_t tags_size;

static Shelf open_shelf(const char *path, uint64_t effort) {
    return (Shelf){.out = open_memstream(&tags, &tags_size), .path = path, .effort = effort};
}

/* Leaves the shelf's tags in `tags`. */
static Shelf import_text(const char *path, const Text *text, uint64_t effort, bool is_quiet) {
    Shelf shelf = open_shelf(path, effort);

    shelf.is_quiet = is_quiet;
    shelve_text(&shelf, text);
    fclose(shelf.out);
    return shelf;
}

static void give_tags_a_title(void) {
    char *untitled = tags;
    FILE *out = open_memstream(&tags, &tags_size);

    fprintf(out, "[Book \"%s\"]\n%s", title_from_text(untitled), untitled);
    fclose(out);
    free(untitled);
}

/* Puts the tags in the place of the text. */
static void take_tags(const Shelf *shelf, Text *text) {
    Problem problem;

    if (shelf->failures == shelf->entries) {
        exit(EXIT_BAD_INPUT);
    }
    text_free(text);
    if (!text_decode_book(text, tags, tags_size, &problem)) {
        fail_with(shelf->path, &problem);
    }
    free(tags);
}

/* Plays the text, if it is a record. Lines of SFEN may be meant as either, so when they are neither
 * the fault is told as a record's. */
static const Transcript *try_as_record(const char *path, const Text *text) {
    static Transcript written;
    Problem problem;

    if (!has_tag(text, "Position") && !is_sfen_or_record(text)) {
        return NULL;
    }
    if (read_record(&written, text, ANY_NOTATION, AS_GAME, &problem)) {
        return &written;
    }
    Shelf trial = import_text(path, text, 0, true);

    free(tags);
    if (trial.failures == trial.entries || has_tag(text, "Position")) {
        fail_with(path, &problem);
    }
    return NULL;
}

const Transcript *read_given_position(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Text text = read_text(path);
    const Transcript *written = try_as_record(path, &text);

    if (written) {
        text_free(&text);
        return written;
    }
    Shelf shelf = import_text(path, &text, 0, false);

    if (shelf.entries > 1) {
        fail(EXIT_BAD_INPUT, "%s: it holds %u problems: use import", path, shelf.entries);
    }
    take_tags(&shelf, &text);
    return read_game_in(arguments, path, &text);
}

void rewind_record(void) {
    pc_game.set_start(pc_game.our_position(record.start));
}

/* A record that ends in check is a problem and its solution. Otherwise its end is the problem. */
static Shelf shelve_record(const char *path, uint64_t effort) {
    static Import entry;
    const ImportFile source = {0};
    Shelf shelf = open_shelf(path, effort);
    Position start = position;
    unsigned plies = is_in_check() && record.length % 2 ? record.length : 0;

    if (plies) {
        rewind_record();
        start = position;
    }
    entry_begin(&entry, &source);
    position = start;
    for (unsigned ply = 0; ply < plies && entry_start(&entry, &source); ++ply) {
        entry_play_move(&entry, &source, record.moves[ply], NULL, "", 0);
    }
    shelve_entry(&shelf, &entry);
    fclose(shelf.out);
    return shelf;
}

bool read_given_book(const Arguments *arguments, Book *book) {
    uint64_t effort = read_search_options(arguments);
    const char *path = arguments->operands[0];
    Problem problem;

    if (!path) {
        return false;
    }
    Text text = read_text(path);

    /* A faulty book must be reported as a book, and not as a bad record. */
    if (!has_tag(&text, "Puzzle")) {
        Shelf shelf = try_as_record(path, &text) ? shelve_record(path, effort)
                                                 : import_text(path, &text, effort, false);

        if (!shelf.has_title) {
            give_tags_a_title();
        }
        take_tags(&shelf, &text);
    }
    if (!book_scan(book, &text, &problem)) {
        fail_with(path, &problem);
    }
    if (book->count == 1 && entry_is_for_print(book->entries)) {
        fail(EXIT_BAD_INPUT, "%s: a brinkmate cannot be played", path);
    }
    text_free(&text);
    return true;
}
