/* play: the shell on the terminal platform. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "load/players.h"
#include "platform.h"
#include "record/plain_book.h"
#include "shell/core/current.h"
#include "shell/core/saves.h"
#include "shell/save/save_writer.h"
#include "shell/shell.h"
#include "terminal/folder.h"
#include "terminal/interrupt.h"

#define RESCUE_NAME "interrupted"

#define NEEDS "Needs a window of 80 x 24. The keys are those of the C64, and Esc is RUN/STOP."

/* If it is set: the plain text of a book that takes the place of the program's own. */
static char *given_book;

/* The game gets a book in its plain form, as on a C64. NULL if the file is no book. */
static FILE *open_plain_book(const char *name, const char *path) {
    const char *suffix = strrchr(name, '.');
    const Record in_play = record;
    const uint16_t ply = record_ply;
    Problem problem;
    Book book;
    FILE *file;

    if (strcmp(suffix ? suffix : name, suffix ? ".book" : PUZZLE_BOOK_FILE) != 0) {
        return NULL;
    }
    if (given_book) {
        return fmemopen(given_book, strlen(given_book), "r");
    }
    if (!book_read_file(&book, path, &problem)) {
        return NULL;
    }
    file = tmpfile();
    if (file) {
        write_plain_book(file, &book);
        rewind(file);
    }
    book_free(&book);
    record = in_play; /* the solutions were played in it */
    record_ply = ply;
    game_set_start(record.start);
    return file;
}

#ifdef GAME_IS_PUZZLES_ONLY

static void prepare(const Arguments *arguments) {
    Book book;
    size_t size;

    if (read_given_book(arguments, &book)) {
        FILE *out = open_memstream(&given_book, &size);

        write_plain_book(out, &book);
        fclose(out);
        book_free(&book);
    }
}

#else

/* Ctrl-C cannot ask before it discards a game or replaces a save, so it does neither. */
static void keep_interrupted_game(void) {
    char name[FILE_NAME_MAX + 1] = RESCUE_NAME;
    uint8_t status;

    if (!current_is_on || !current_is_unsaved) {
        return;
    }
    record_ply = record.length; /* a replay may be showing any move */
    for (uint16_t number = 2; (status = save_write(name)) == FILE_EXISTS && number; ++number) {
        snprintf(name, sizeof name, RESCUE_NAME "%u", number);
    }
    if (status) {
        fprintf(stderr, "%s: the game in progress could not be saved\n", program_name);
    } else {
        fprintf(stderr, "%s: the game is saved as \"%s\"\n", program_name, name);
    }
}

static void prepare(const Arguments *arguments) {
    if (arguments->operands[0]) {
        const Transcript *written = read_game(arguments, arguments->operands[0]);

        /* A level has the shell open at the end of the record. Unless tags say otherwise, the
         * person has the move. */
        record.level = game_default_level;
        for (uint8_t side = 0; side < GAME_SIDES; ++side) {
            record.is_computer[side] = side != game_mover();
        }
        take_players_and_result(written);
    }
    terminal_on_interrupt = keep_interrupted_game;
}

#endif

static int play(const Arguments *arguments) {
    prepare(arguments);
    shell_replace_file = terminal_file_replace;
    shell_lock_files = folder_lock;
    terminal_open_text = open_plain_book;
    platform_start();
    shell_can_quit = true;
    shell_run();
    return EXIT_SUCCESS;
}

const Command terminal_play_command = {
    "play",
    "[FILE]",
    .max_operands = 1,
#ifdef GAME_IS_PUZZLES_ONLY
    .summary = "Solve problems in the terminal.",
    .details =
        "FILE takes the place of our book: a book, a record, or whatever import reads.\n" NEEDS,
    .options = {&effort_option, &memory_option},
#else
    .summary = "Play in the terminal, or play on from a record.",
    .details = NEEDS "\nSaves are kept in $XDG_DATA_HOME/corridor, or ~/.local/share/corridor.",
    .options = {&from_option},
#endif
    .run = play,
};
