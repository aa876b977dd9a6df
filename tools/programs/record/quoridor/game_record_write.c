#include "record/quoridor/game_record.h"

#include <ctype.h>
#include <string.h>

const char *const player_names[2] = {"red", "blue"};

const char *game_record_status(const GameRecord *game) {
    static const char *const on_the_board[] = {"red wins", "blue wins"};
    static const char *const as_recorded[] = {"red wins, as recorded", "blue wins, as recorded",
                                              "drawn, as recorded"};
    static const char *const to_move[] = {"red to move", "blue to move"};
    static const char *const may_draw[] = {"red to move; third repetition, so a draw is offered",
                                           "blue to move; third repetition, so a draw is offered"};
    PlayedGame played = game_record_played(game);

    if (winner() != NOBODY) {
        return on_the_board[winner()];
    }
    if (game->written.result != OUTCOME_NONE) {
        return as_recorded[game->written.result];
    }
    return (count_occurrences(&played) >= REPETITIONS_FOR_DRAW ? may_draw
                                                               : to_move)[position.mover];
}

/* A comment that holds a closing brace, or that would look like JSON or RTF, can only be written
 * with #, which ends the line. */
static void write_comment(FILE *out, const char *comment) {
    fprintf(out, strchr(comment, '}') || !isalnum((unsigned char)*comment) ? "# %s\n" : "{%s}",
            comment);
}

/* A title that a reader could take for something else becomes a comment. */
static void write_heading(FILE *out, const Transcript *written) {
    if (written->title) {
        bool is_doubtful = written->is_title_doubtful || !written->move_count;

        fprintf(out, is_doubtful ? "# %s\n" : "%s\n", written->title);
    }
    for (unsigned i = 0; i < written->tag_count; ++i) {
        if (i || !written->is_save) {
            write_tag(out, written->tags[i].name, written->tags[i].value);
        }
    }
    if (written->comment) {
        write_comment(out, written->comment);
        fputc('\n', out);
    }
}

void game_record_write(FILE *out, const GameRecord *game, Notation to) {
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2"};
    const Transcript *written = &game->written;

    write_heading(out, written);
    for (unsigned i = 0; i < game->count; ++i) {
        if (i) {
            fputc(to == NOTATION_PREFIX ? ',' : ' ', out);
        }
        if (to == NOTATION_MODERN && i % 2 == 0) {
            fprintf(out, "%u. ", i / 2 + 1);
        }
        fputs(notation_spell(to, game->moves[i]).text, out);
        if (written->moves[i].comment) {
            fputc(' ', out);
            write_comment(out, written->moves[i].comment);
        }
    }
    if (written->result != OUTCOME_NONE) {
        fprintf(out, game->count ? " %s" : "%s", results[written->result]);
    }
    fputc('\n', out);
}
