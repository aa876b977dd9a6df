#include "play/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "platform.h"
#include "play/books.h"
#include "shell/play.h"
#include "shell/players.h"
#include "shell/safe_file.h"
#include "shell/save_writer.h"
#include "shell/shell.h"
#include "terminal/folder.h"
#include "terminal/interrupt.h"
#include "terminal/transliterate.h"

#define RESCUE_NAME "interrupted"

const char play_summary[] = "Play in the terminal, or play on from a record.";
const char play_details[] =
    "Needs a window of 80 x 24. The keys are those of the C64, and Esc is RUN/STOP.\n"
    "Saves are kept in $XDG_DATA_HOME/corridor, or ~/.local/share/corridor.";

#ifndef GAME_IS_PUZZLES_ONLY

static uint8_t level_in(const Transcript *written) {
    const Tag *tag = transcript_tag(written, "Level");
    long level = tag ? strtol(tag->value, NULL, 10) : 0;

    return level >= 1 && level <= game_level_count ? (uint8_t)level : game_default_level;
}

static void take_name(uint8_t side, const char *name) {
    enum {
        MOST_BYTES = 4 * RECORD_NAME_SIZE
    };
    char ascii[ASCII_SIZE(MOST_BYTES)];

    transliterate(ascii, name, strnlen(name, MOST_BYTES));
    player_set_name(side, ascii);
}

/* In any record but a save, the tag might mean anything. */
static void take_scores(const Transcript *written) {
    const Tag *tag = transcript_tag(written, "Score");
    char *next = tag && written->is_save ? tag->value : NULL;

    for (uint8_t side = 0; next && side < GAME_SIDES; ++side) {
        record.scores[side] = (uint8_t)strtoul(next, &next, 10);
    }
}

void play_set_record(const Transcript *written, const char *start, const GameMove *moves) {
    snprintf(record.start, sizeof record.start, "%s", start);
    record_clear();
    for (unsigned i = 0; i < written->move_count; ++i) {
        record_add(moves[i]);
    }
    for (uint8_t side = 0; side < GAME_SIDES; ++side) {
        const Tag *tag = transcript_tag(written, game_side_names[side]);

        record.is_computer[side] =
            tag ? strcasecmp(tag->value, player_kinds[true]) == 0 : side != game_mover();
        if (tag) {
            take_name(side, tag->value);
        }
    }
    take_scores(written);
    record.level = level_in(written);
    record.verdict = game_outcome() == OUTCOME_NONE ? written->result : OUTCOME_NONE;
}

/* Ctrl-C cannot ask before it discards a game or replaces a save, so it does neither. */
static void keep_interrupted_game(void) {
    char name[FILE_NAME_MAX + 1] = RESCUE_NAME;
    uint8_t status;

    if (!play_is_on || !play_is_unsaved) {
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

#endif

int play_in_terminal(void) {
#ifndef GAME_IS_PUZZLES_ONLY
    terminal_on_interrupt = keep_interrupted_game;
#endif
    safe_file_replace = terminal_file_replace;
    terminal_open_text = open_plain_book;
    platform_start();
    shell_can_quit = true;
    shell_run();
    return EXIT_SUCCESS;
}
